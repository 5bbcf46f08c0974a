#!/bin/sh
# Writes the test files from the sources beside it. Needs pdflatex, pdftoppm, qpdf, pandoc, LibreOffice and python-docx.
set -e
cd "$(dirname "$0")"
scratch=$(mktemp -d)
for name in paper across; do pdflatex -interaction=batchmode -output-directory="$scratch" $name.tex; done
pdftoppm -mono -png -r 40 -singlefile "$scratch/paper.pdf" "$scratch/page"
pdflatex -interaction=batchmode -output-directory="$scratch" -jobname=scanned \
  "\\documentclass{article}\\usepackage{graphicx}\\begin{document}\\includegraphics{$scratch/page.png}\\end{document}"
TEXINPUTS="$scratch:" pdflatex -interaction=batchmode -output-directory="$scratch" partly-scanned.tex
for name in paper across scanned partly-scanned; do cp "$scratch/$name.pdf" .; done
qpdf --encrypt secret owner 256 -- across.pdf encrypted.pdf
qpdf --encrypt '' owner 256 --print=none -- across.pdf restricted.pdf
qpdf --rotate=90 --flatten-rotation across.pdf sideways.pdf
pandoc minutes.md -o minutes.docx
soffice --headless --convert-to docx notice.fodt
python3 fields.py
rm -r "$scratch"
