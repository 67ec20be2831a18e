"""Writes the sample workbooks with libraries that share no code with the reader.

Needs openpyxl, xlwt, odfpy, msoffcrypto-tool and LibreOffice. Run it in this folder.
"""

import subprocess
import tempfile
from datetime import date
from pathlib import Path

import openpyxl
import xlwt
from msoffcrypto.format.ooxml import OOXMLFile
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

SHEETS = {
    "Plants": [
        [None, "Greenhouse log"],
        [],
        [None, "day", "height", "mass", "espécie"],
        [None, date(2024, 1, 31), 1.234, "2,5", "ipê"],
        [None, date(2024, 2, 1), 0.1, None, "açaí"],
        [None, date(2024, 2, 29), -3, "4,25", "ipê"],
    ],
    "Blank": [],
    "Gates": [["a", "b", "and"], [0, 1, 0], [1, 1, 1]],
}


def ods_cell(value):
    if value is None:
        return TableCell()
    if isinstance(value, date):
        return TableCell(valuetype="date", datevalue=value.isoformat())
    if not isinstance(value, str):
        return TableCell(valuetype="float", value=value)
    cell = TableCell(valuetype="string")
    cell.addElement(P(text=value))
    return cell


xlsx, xls, ods = openpyxl.Workbook(), xlwt.Workbook(), OpenDocumentSpreadsheet()
xlsx.remove(xlsx.active)
date_style = xlwt.easyxf(num_format_str="dd/mm/yyyy")
for name, rows in SHEETS.items():
    xlsx_sheet, xls_sheet, ods_sheet = xlsx.create_sheet(name), xls.add_sheet(name), Table(name=name)
    ods.spreadsheet.addElement(ods_sheet)
    for r, row in enumerate(rows):
        xlsx_sheet.append(row)
        ods_row = TableRow()
        ods_sheet.addElement(ods_row)
        for c, value in enumerate(row):
            ods_row.addElement(ods_cell(value))
            if value is not None:
                xls_sheet.write(r, c, value, *([date_style] if isinstance(value, date) else []))
xlsx.save("plants.xlsx")
xls.save("plants.xls")
ods.save("plants.ods")

far_xlsx, far_xls = openpyxl.Workbook(), xlwt.Workbook()
far_xlsx.active["A1"] = far_xlsx.active["XFD1048576"] = 1
far_xlsx.save("far.xlsx")
far_sheet = far_xls.add_sheet("Far")
far_sheet.write(0, 0, 1)
far_sheet.write(65535, 255, 1)
far_xls.save("far.xls")

with open("plants.xlsx", "rb") as plain, open("password.xlsx", "w+b") as locked:
    OOXMLFile(plain).encrypt("secret", locked)

# LibreOffice's command line cannot set a password, but a macro can.
FILTERS = {"xls": "MS Excel 97", "ods": "calc8"}
saves = "\n".join(
    f'options(0).Value = "{name}" : book.storeToURL("{Path.cwd().as_uri()}/password.{extension}", options())'
    for extension, name in FILTERS.items()
)
macro = f"""<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1" script:language="StarBasic">
Sub Main
Dim options(1) As New com.sun.star.beans.PropertyValue
options(0).Name = "FilterName" : options(1).Name = "Password" : options(1).Value = "secret"
Dim hidden(0) As New com.sun.star.beans.PropertyValue
hidden(0).Name = "Hidden" : hidden(0).Value = True
book = StarDesktop.loadComponentFromURL("private:factory/scalc", "_blank", 0, hidden())
book.Sheets(0).getCellByPosition(0, 0).Value = 1
{saves}
book.close(True)
End Sub
</script:module>"""
with tempfile.TemporaryDirectory() as profile:
    office = ["soffice", f"-env:UserInstallation={Path(profile).as_uri()}", "--headless"]
    subprocess.run([*office, "--terminate_after_init"], check=True)
    Path(profile, "user/basic/Standard/Module1.xba").write_text(macro)
    subprocess.run([*office, "macro:///Standard.Module1.Main"], check=True)
