//! Tables with named columns, as spreadsheets save them: the labels of pictures, and a kiosk's counts.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{bail, ensure};
use csv::{ReaderBuilder, StringRecord, Trim};

/// Room for some 50,000 pictures.
const MAX_MEGABYTES: u64 = 16;
/// How many rows of titles and remarks may stand above the columns' names.
const PREAMBLE: usize = 20;

/// A row that is neither blank nor a comment.
pub struct Row {
    /// From 1.
    pub line: usize,
    fields: HashMap<String, String>,
}

impl Row {
    /// The field under this name, which is in lower case; `None` if it is blank.
    pub fn get(&self, column: &str) -> Option<&str> {
        self.fields.get(column).map(String::as_str)
    }
}

/// A file's text, with every line ending in LF.
pub fn text(path: &Path) -> anyhow::Result<String> {
    let (limit, mut bytes) = (MAX_MEGABYTES * 1_000_000, Vec::new());
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "the file is past the limit of {MAX_MEGABYTES} MB; split the folder");
    Ok(decode(&bytes))
}

/// The same for a file in memory.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// The rows below the one that names the `required` columns, in any case and order, between tabs, commas or semicolons.
pub fn rows(text: &str, required: &[&str]) -> anyhow::Result<Vec<Row>> {
    for delimiter in *b"\t,;" {
        let mut reader = ReaderBuilder::new();
        reader.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
        let mut records = reader.from_reader(text.as_bytes()).into_records();
        let mut headers = records.by_ref().take(PREAMBLE).flatten().map(|record| names(&record));
        let Some(header) = headers.find(|names| required.iter().all(|name| names.iter().any(|given| given == name)))
        else {
            continue;
        };
        let mut rows = Vec::new();
        for record in records {
            let record = record?;
            let line = line(&record, text);
            let swallows_rows = |field: &str| field.contains('\n') && field.contains('\t');
            ensure!(!record.iter().any(swallows_rows), "line {line}: a field opens a quote and does not close it");
            let filled = header.iter().zip(&record).filter(|(_, field)| !field.is_empty());
            let fields: HashMap<_, _> = filled.map(|(name, field)| (name.clone(), field.to_owned())).collect();
            let is_comment = fields.len() == 1 && record[0].starts_with(['#', '`']);
            if !fields.is_empty() && !is_comment {
                rows.push(Row { line, fields });
            }
        }
        return Ok(rows);
    }
    bail!("the first line must name the columns, with `{}` among them", required.join("` and `"))
}

fn names(record: &StringRecord) -> Vec<String> {
    record.iter().map(str::to_lowercase).collect()
}

/// A record's position lies before any empty lines above it.
fn line(record: &StringRecord, text: &str) -> usize {
    let empty_lines = |at: usize| text.bytes().skip(at).take_while(|&byte| byte == b'\n').count();
    record.position().map_or(0, |at| at.line() as usize + empty_lines(at.byte() as usize))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: impl AsRef<[u8]>) -> anyhow::Result<Vec<(usize, String)>> {
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(&file, bytes)?;
        let both = |row: &Row| (row.line, ["file", "printed"].map(|name| row.get(name).unwrap_or("?")).join(" "));
        Ok(rows(&text(file.path())?, &["file", "printed"])?.iter().map(both).collect())
    }

    #[test]
    fn spreadsheets_forms_read_alike() {
        let clean = "file\tprinted\ttags\né.jpg\t-\tphoto\n";
        let forms = [
            clean.replace('\n', "\r"),
            format!("\u{feff}{}", clean.replace('\n', "\t\r\n")),
            clean.replace('\t', ";"),
            clean.replace('\t', ", "),
            "\"File\"\t\"PRINTED\"\t\"Tags\"\n\"é.jpg\"\t\"-\"\t\"two\nlines\"".to_owned(),
            "printed \t file\n-\té.jpg\n\t\n# the end\n".to_owned(),
        ];
        let unicode = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for form in forms.map(String::into_bytes).into_iter().chain([unicode]) {
            assert_eq!(read(&form).unwrap(), [(2, "é.jpg -".to_owned())], "{form:?}");
        }
        assert_eq!(read("My photos\t\n\nfile\tprinted\n\n\na.jpg\n").unwrap(), [(6, "a.jpg ?".to_owned())]);
    }

    #[test]
    fn faults_are_named() {
        let complaint = |text: &str| read(text).unwrap_err().to_string();
        assert!(complaint("a.jpg\t-\n").contains("`file` and `printed`"));
        assert!(
            complaint("file\tprinted\tnote\na.jpg\t-\t\"odd\nb.jpg\t-\tfine\n").starts_with("line 2: a field opens")
        );
        assert!(complaint(&"\n".repeat(16_000_001)).contains("16 MB"));
    }
}
