//! Says what a file seems to be, when it is no table that can be read, and what to do.

use fitscope_words::{Fault, Label, fault, label};

const SAVE: Label = label!("file-kind-advice-save");
const EXPORT: Label = label!("file-kind-advice-export");
const COPY: Label = label!("file-kind-advice-copy");
const UNPACK: Label = label!("file-kind-advice-unpack");
const PICTURE: Label = label!("file-kind-advice-picture");

/// How each kind of file begins.
const SIGNATURES: [(&[u8], Label, Label); 21] = [
    (b"%PDF", label!("file-kind-pdf"), COPY),
    (b"{\\rtf", label!("file-kind-rich-text"), COPY),
    (b"\x89PNG", label!("file-kind-picture"), PICTURE),
    (b"\xff\xd8\xff", label!("file-kind-picture"), PICTURE),
    (b"GIF89a", label!("file-kind-picture"), PICTURE),
    (b"\xd0\xcf\x11\xe0", label!("file-kind-old-office"), SAVE),
    (b"\x1f\x8b", label!("file-kind-gzip"), label!("file-kind-advice-unpack-or-export")),
    (b"BZh91AY", label!("file-kind-archive"), UNPACK),
    (b"\xfd7zXZ", label!("file-kind-archive"), UNPACK),
    (b"7z\xbc\xaf", label!("file-kind-archive"), UNPACK),
    (b"Rar!\x1a", label!("file-kind-archive"), UNPACK),
    (b"RDX2\n", label!("file-kind-r-data"), EXPORT),
    (b"RDX3\n", label!("file-kind-r-data"), EXPORT),
    (b"$FL2", label!("file-kind-spss"), EXPORT),
    (b"<stata_dta>", label!("file-kind-stata"), EXPORT),
    (b"MATLAB 5.0 MAT", label!("file-kind-matlab"), EXPORT),
    (b"MATLAB 7.3 MAT", label!("file-kind-matlab"), EXPORT),
    (b"\x93NUMPY", label!("file-kind-numpy"), EXPORT),
    (b"PAR1\x15", label!("file-kind-parquet"), EXPORT),
    (b"\x89HDF", label!("file-kind-hdf5"), EXPORT),
    (b"SQLite format 3", label!("file-kind-sqlite"), EXPORT),
];

/// How many of a file's first bytes tell its kind.
pub const SIGNATURE_BYTES: usize = 16;

fn seems(kind: Label, advice: Label) -> Fault {
    Fault::from(kind).followed_by(advice.into())
}

/// An .xlsx workbook is one.
pub fn is_zip(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04")
}

pub fn check_start(start: &[u8]) -> Result<(), Fault> {
    let found = SIGNATURES.iter().find(|(signature, ..)| start.starts_with(signature));
    found.map_or(Ok(()), |(_, kind, advice)| Err(seems(*kind, *advice)))
}

/// For a zip file that gave no workbook, by the names of its parts.
pub fn of_zip(bytes: &[u8]) -> Fault {
    let kinds = [
        ("vnd.oasis.opendocument", label!("file-kind-libreoffice-document-such"), SAVE),
        ("Index/Document.iwa", label!("file-kind-numbers-or-pages"), SAVE),
        ("xl/workbook.bin", label!("file-kind-binary-workbook-xlsb"), SAVE),
        ("word/document", label!("file-kind-word-document"), COPY),
        ("ppt/slides", label!("file-kind-powerpoint-presentation"), COPY),
        ("xl/work", label!("file-kind-xlsx-workbook-damaged"), label!("file-kind-download-or-save")),
        ("[Content_Types]", label!("file-kind-office-file-damaged"), label!("file-kind-download-or-save")),
    ];
    let found = kinds.into_iter().find(|(part, ..)| bytes.windows(part.len()).any(|window| window == part.as_bytes()));
    found.map_or_else(|| seems(label!("file-kind-zip-archive"), UNPACK), |(_, kind, advice)| seems(kind, advice))
}

pub(super) fn check_text(text: &str) -> Result<(), Fault> {
    let start: Vec<char> = text.chars().take(4000).collect();
    let controls = start
        .iter()
        .filter(|character| character.is_control() && !character.is_whitespace() && **character != '\u{1a}')
        .count();
    let opening =
        start.iter().filter(|character| !character.is_whitespace()).take(8).collect::<String>().to_lowercase();
    let opens_with = |starts: &[&str]| starts.iter().any(|start| opening.starts_with(start));
    Err(match text.trim_start() {
        "" => fault!("file-kind-file-empty"),
        _ if 50 * controls > start.len() => fault!("file-kind-file-not-text").followed_by(SAVE.into()),
        _ if opens_with(&["{", "[{"]) => seems(label!("file-kind-json"), label!("file-kind-if-fitscope-saved")),
        _ if opens_with(&["<!", "<html", "<table"]) => {
            seems(label!("file-kind-web-page"), label!("file-kind-open-browser-copy"))
        }
        _ if opens_with(&["<?xml", "<svg"]) => seems(label!("file-kind-xml-document"), SAVE),
        _ => return Ok(()),
    })
}
