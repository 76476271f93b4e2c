//! NumPy's `.npz` archives: ZIP files of `.npy` arrays.

use miniz_oxide::inflate::decompress_to_vec;

/// The bytes of the array with this name, without its header; `None` if it is missing or damaged.
pub fn array(archive: &[u8], name: &str) -> Option<Vec<u8>> {
    let mut file = member(archive, &format!("{name}.npy"))?;
    let start = 10 + number(file.strip_prefix(b"\x93NUMPY\x01")?, 1, 2)?;
    (start <= file.len()).then(|| file.split_off(start))
}

fn member(archive: &[u8], name: &str) -> Option<Vec<u8>> {
    let end = archive.windows(4).rposition(|tag| tag == b"PK\x05\x06")?;
    let mut entry = archive.get(number(archive, end + 16, 4)?..)?;
    while entry.get(46..46 + number(entry, 28, 2)?)? != name.as_bytes() {
        entry = entry.get(46 + number(entry, 28, 2)? + number(entry, 30, 2)? + number(entry, 32, 2)?..)?;
    }
    let header = archive.get(number(entry, 42, 4)?..)?;
    let data = header.get(30 + number(header, 26, 2)? + number(header, 28, 2)?..)?.get(..number(entry, 20, 4)?)?;
    match number(entry, 10, 2)? {
        0 => Some(data.to_vec()),
        8 => decompress_to_vec(data).ok(),
        _ => None,
    }
}

/// The little-endian number of `length` bytes at `start`.
fn number(bytes: &[u8], start: usize, length: usize) -> Option<usize> {
    Some(bytes.get(start..start + length)?.iter().rfold(0, |number, &byte| number << 8 | usize::from(byte)))
}
