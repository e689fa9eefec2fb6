//! Bytes to text, in the encodings that editors save.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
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
    let encoding = encoding_of(&bytes);
    let decoded = encoding.decode_without_bom_handling_and_without_replacement(&bytes);
    let mut text = decoded.ok_or_else(|| undecodable(encoding, &bytes))?.into_owned();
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

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // Legacy text can pass for UTF-8 in places, but not for Latin letters, punctuation or suits.
    let proves_utf_8 = |c| matches!(c, 'À'..='ſ' | '\u{2000}'..='\u{27bf}' | '\u{feff}');
    match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding,
        // chardetng never guesses UTF-16. With no byte-order mark, it shows in the zero half of the first letter.
        (_, [1..=255, 0, ..]) => UTF_16LE,
        (_, [0, 1..=255, ..]) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        // A file that is partly UTF-8 has to be refused: any guess would turn its accents into other letters.
        _ if bytes.utf8_chunks().any(|chunk| chunk.valid().contains(proves_utf_8)) => UTF_8,
        // chardetng needs a word of another alphabet to go by. Without one it takes `5 €` for Cyrillic, `Ýr` for Chinese.
        _ if !bytes.windows(4).any(|word| word.iter().all(|&byte| byte >= 0xc0)) => WINDOWS_1252,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(Some(b"fr"), Utf8Detection::Deny)
        }
    }
}

/// The error for bytes that are not valid in `encoding`. In UTF-8 text, it points at the first of them.
fn undecodable(encoding: &'static Encoding, bytes: &[u8]) -> ReadError {
    if encoding != UTF_8 || bytes.contains(&0) {
        return ReadErrorKind::NotText.into();
    }
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let text = String::from_utf8_lossy(bytes);
    let end = line_around(&text, valid.len()).end.min(valid.len() + char::REPLACEMENT_CHARACTER.len_utf8());
    let line = valid.matches('\n').count() + 1;
    ReadErrorKind::MixedEncodings.at(Place::new(line, valid.len()..end)).within(&text)
}
