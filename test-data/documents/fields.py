# Writes fields.docx. python-docx has no calls for fields, so its users add them as XML, as here.
from docx import Document
from docx.enum.text import WD_BREAK
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

document = Document()


def add(xml):
    document.add_paragraph()._p.extend(parse_xml(f"<w:p {nsdecls('w', 'm')}>{xml}</w:p>"))


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def field(instruction, result):
    begin, separate, end = (f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end"))
    return f"{begin}<w:r><w:instrText>{instruction}</w:instrText></w:r>{separate}{result}{end}"


document.sections[0].header.paragraphs[0].text = "Allotment Society"
document.add_heading("Seed Order", 0)
document.add_heading("Beans", 2)
add(run("Table ") + f'<w:fldSimple w:instr="SEQ Table">{run("1")}</w:fldSimple>')
add(f"<w:fldSimple w:instr='HYPERLINK \"https://rain.example/beans\"'>{run('Beans')}</w:fldSimple>")
add(field('HYPERLINK "https://rain.example/peas" \\l "early" \\o "A tip"', run("Early ") + run("peas")) + run(" too"))
add(field('HYPERLINK \\l "top"', run("Back to page ") + field("PAGEREF top", run("1"))))
add(run("Sow 5 ") + '<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>' + run("g"))
add("<m:oMath><m:f><m:num><m:r><m:t>yield</m:t></m:r></m:num><m:den><m:r><m:t>area</m:t></m:r></m:den></m:f></m:oMath>")
add(f'<w:dir w:val="rtl">{run("שעועית")}</w:dir>')
add(f'<w:moveFrom w:id="1" w:author="Secretary">{run("Moved")}</w:moveFrom>')
add(f'<w:moveTo w:id="2" w:author="Secretary">{run("Moved")}</w:moveTo>')
paragraph = document.add_paragraph("One page")
paragraph.add_run().add_break(WD_BREAK.PAGE)
paragraph.add_run("Another")
document.save("fields.docx")
