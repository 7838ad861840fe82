//! Says what a file seems to be, when it is no table that can be read, and what to do.

use fitscope_words::t;

const SAVE: &str = "Save the table as CSV or as an .xlsx workbook, and open that.";
const EXPORT: &str = "Export the table from there as CSV, and open that.";
const COPY: &str = "Copy its table into a spreadsheet, and paste the cells here.";
const UNPACK: &str = "Unpack it, and open the table inside.";
const PICTURE: &str = "Fitscope needs the numbers themselves: type or paste them, or open a CSV file.";

/// How each kind of file begins.
const SIGNATURES: [(&[u8], &str, &str); 21] = [
    (b"%PDF", "a PDF document", COPY),
    (b"{\\rtf", "a rich text document", COPY),
    (b"\x89PNG", "a picture", PICTURE),
    (b"\xff\xd8\xff", "a picture", PICTURE),
    (b"GIF89a", "a picture", PICTURE),
    (b"\xd0\xcf\x11\xe0", "an old Office file, such as .xls, or one with a password", SAVE),
    (b"\x1f\x8b", "compressed with gzip, or R’s own data", "Unpack it, or export the table as CSV."),
    (b"BZh91AY", "a compressed archive", UNPACK),
    (b"\xfd7zXZ", "a compressed archive", UNPACK),
    (b"7z\xbc\xaf", "a compressed archive", UNPACK),
    (b"Rar!\x1a", "a compressed archive", UNPACK),
    (b"RDX2\n", "R’s own data", EXPORT),
    (b"RDX3\n", "R’s own data", EXPORT),
    (b"$FL2", "SPSS data", EXPORT),
    (b"<stata_dta>", "Stata data", EXPORT),
    (b"MATLAB 5.0 MAT", "MATLAB data", EXPORT),
    (b"MATLAB 7.3 MAT", "MATLAB data", EXPORT),
    (b"\x93NUMPY", "a numpy array", EXPORT),
    (b"PAR1\x15", "a Parquet table", EXPORT),
    (b"\x89HDF", "HDF5 data", EXPORT),
    (b"SQLite format 3", "an SQLite database", EXPORT),
];

/// How many of a file's first bytes tell its kind.
pub const SIGNATURE_BYTES: usize = 16;

fn seems(kind: &str, advice: &str) -> String {
    t!("file-kind-file-seems", kind, advice)
}

/// An .xlsx workbook is one.
pub fn is_zip(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04")
}

pub fn check_start(start: &[u8]) -> Result<(), String> {
    let found = SIGNATURES.iter().find(|(signature, ..)| start.starts_with(signature));
    found.map_or(Ok(()), |(_, kind, advice)| Err(seems(kind, advice)))
}

/// For a zip file that gave no workbook, by the names of its parts.
pub fn of_zip(bytes: &[u8]) -> String {
    let kinds = [
        ("vnd.oasis.opendocument", t!("file-kind-libreoffice-document-such"), SAVE),
        (t!("file-kind-index-document-iwa"), t!("file-kind-numbers-or-pages"), SAVE),
        ("xl/workbook.bin", t!("file-kind-binary-workbook-xlsb"), SAVE),
        ("word/document", t!("file-kind-word-document"), COPY),
        ("ppt/slides", t!("file-kind-powerpoint-presentation"), COPY),
        ("xl/work", t!("file-kind-xlsx-workbook-damaged"), t!("file-kind-download-or-save")),
        ("[Content_Types]", t!("file-kind-office-file-damaged"), t!("file-kind-download-or-save")),
    ];
    let found = kinds.into_iter().find(|(part, ..)| bytes.windows(part.len()).any(|window| window == part.as_bytes()));
    found.map_or_else(|| seems(t!("file-kind-zip-archive"), UNPACK), |(_, kind, advice)| seems(kind, advice))
}

pub(super) fn check_text(text: &str) -> Result<(), String> {
    let start: Vec<char> = text.chars().take(4000).collect();
    let controls = start
        .iter()
        .filter(|character| character.is_control() && !character.is_whitespace() && **character != '\u{1a}')
        .count();
    let opening =
        start.iter().filter(|character| !character.is_whitespace()).take(8).collect::<String>().to_lowercase();
    let opens_with = |starts: &[&str]| starts.iter().any(|start| opening.starts_with(start));
    Err(match text.trim_start() {
        "" => t!("file-kind-file-empty").into(),
        _ if 50 * controls > start.len() => {
            t!("file-kind-file-not-text", save = SAVE)
        }
        _ if opens_with(&["{", "[{"]) => seems("JSON", t!("file-kind-if-fitscope-saved")),
        _ if opens_with(&["<!", "<html", "<table"]) => {
            seems(t!("file-kind-web-page"), t!("file-kind-open-browser-copy"))
        }
        _ if opens_with(&["<?xml", "<svg"]) => seems(t!("file-kind-xml-document"), SAVE),
        _ => return Ok(()),
    })
}
