import type { Pdfium } from './pdfium.js';

/** FPDF_PAGEOBJ_IMAGE, and FPDF_PAGEOBJ_FORM, which is a group of objects. */
const IMAGE = 3;
const FORM = 5;

function sum(length: number, term: (index: number) => number): number {
  let total = 0;
  for (let index = 0; index < length; index++) total += term(index);
  return total;
}

/** An image is a unit square, so its area is the determinant of its matrix. */
function pictureArea(pdfium: Pdfium, object: number): number {
  const { api } = pdfium;
  const kind = api._FPDFPageObj_GetType(object);
  if (kind !== IMAGE && kind !== FORM) return 0;
  api._FPDFPageObj_GetMatrix(object, pdfium.scratch);
  const scale = Math.abs(pdfium.float(0) * pdfium.float(3) - pdfium.float(1) * pdfium.float(2));
  if (kind === IMAGE) return scale;
  const areaOfMember = (index: number) => pictureArea(pdfium, api._FPDFFormObj_GetObject(object, index));
  return scale * sum(api._FPDFFormObj_CountObjects(object), areaOfMember);
}

/** The area of a page's images, as a share of its own. Drawings do not count. */
export function pictureShare(pdfium: Pdfium, page: number): number {
  const { api } = pdfium;
  const areaOfObject = (index: number) => pictureArea(pdfium, api._FPDFPage_GetObject(page, index));
  const pageArea = api._FPDF_GetPageWidthF(page) * api._FPDF_GetPageHeightF(page);
  return sum(api._FPDFPage_CountObjects(page), areaOfObject) / pageArea;
}
