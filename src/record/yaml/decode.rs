//! Bytes to text, in the encodings that editors save.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::record::{
    Place, ReadError,
    error::{ReadErrorKind, line_around},
};

/// The most bytes that a file may hold.
pub(crate) const LARGEST_FILE: u64 = 64 << 20;

/// The text of a file, with no byte-order mark and every line ending in LF or CRLF.
pub(in crate::record) fn decode(bytes: Vec<u8>) -> Result<String, ReadError> {
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(ReadErrorKind::TooLarge.into());
    }
    let mut text = match utf_16(&bytes) {
        Some(encoding) => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes)
            .ok_or(ReadErrorKind::NotText)?
            .into_owned(),
        None => String::from_utf8(bytes).or_else(|error| windows_1252(error.as_bytes()))?,
    };
    // A YAML parser may take a NUL for the end of the file.
    if text.contains('\0') {
        return Err(ReadErrorKind::NotText.into());
    }
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.match_indices('\r').any(|(at, _)| !text[at..].starts_with("\r\n")) {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    Ok(text)
}

/// Without a byte-order mark, UTF-16 shows in the zero half of its first letter.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(bytes).map(|(encoding, _)| encoding).filter(|&encoding| encoding != UTF_8),
    }
}

/// Refuses a file that is partly UTF-8, whose accents would silently turn into other letters.
fn windows_1252(bytes: &[u8]) -> Result<String, ReadError> {
    // Windows-1252 text can pass for UTF-8 in places, but not for these characters.
    let is_telling = |c| matches!(c, 'À'..='ſ' | '\u{2000}'..='\u{27bf}' | '\u{feff}');
    if bytes.contains(&0) {
        return Err(ReadErrorKind::NotText.into());
    }
    if !bytes.utf8_chunks().any(|chunk| chunk.valid().contains(is_telling)) {
        return Ok(WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned());
    }
    let sound = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let text = String::from_utf8_lossy(bytes);
    let end = line_around(&text, sound.len()).end.min(sound.len() + char::REPLACEMENT_CHARACTER.len_utf8());
    let line = sound.matches('\n').count() + 1;
    Err(ReadErrorKind::MixedEncodings.at(Place::new(line, sound.len()..end)).within(&text))
}
