//! Bytes to numbered lines of bounded length, whatever the encoding and the line ends.
//!
//! The decoder takes UTF-8, or UTF-16 after a byte order mark. Latin-1 and unmarked UTF-16 need nothing more, since a
//! puzzle's own characters are ASCII: what does not decode becomes U+FFFD, and NULs are no characters.

use std::io::{self, ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};

use super::Cause;
use super::error::LONGEST_JSON;

/// In bytes, for any line but one of JSON.
const LONGEST_LINE: usize = 32_768;
/// In bytes. A saved game's tag holds every move made.
const LONGEST_TAG: usize = 1_000_000;
/// In characters: how far to look for the end of an overlong line.
const ENDLESS_LINE: usize = 100_000_000;

/// The lines of a text, numbered from 1. It ends after any fault but an overlong line.
///
/// OpenSudoku writes a whole collection on one line, so within its XML each tag comes by itself.
pub struct Lines<R> {
    source: R,
    /// `None` once the source has ended.
    decoder: Option<Decoder>,
    /// What has been decoded, and how many bytes of it are used.
    text: String,
    used: usize,
    line_ends: usize,
    after_carriage_return: bool,
    in_long_line: bool,
    in_xml: bool,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let (text, used, line_ends, after_carriage_return, in_long_line, in_xml, ended) = Default::default();
        let decoder = Some(UTF_8.new_decoder());
        Self { source, decoder, text, used, line_ends, after_carriage_return, in_long_line, in_xml, ended }
    }

    /// Whether the last item was one of OpenSudoku's tags.
    pub fn in_xml(&self) -> bool {
        self.in_xml
    }

    /// Decodes whatever the source has ready, so that a puzzle sent down a pipe is answered at once.
    fn refill(&mut self) -> io::Result<()> {
        let Some(decoder) = &mut self.decoder else { return Ok(()) };
        let mut bytes = [0; 8192];
        let length = match self.source.read(&mut bytes) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            outcome => outcome?,
        };
        (self.text, self.used) = (String::with_capacity(decoder.max_utf8_buffer_length(length).unwrap_or(0)), 0);
        let _ = decoder.decode_to_string(&bytes[..length], &mut self.text, length == 0);
        self.decoder.take_if(|_| length == 0);
        Ok(())
    }

    /// The next character, with every line end as LF; `None` at the end of the text.
    fn character(&mut self) -> Result<Option<char>, Cause> {
        let mut nulls = 0;
        while nulls < LONGEST_LINE {
            let Some(character) = self.text[self.used..].chars().next() else {
                self.ended = self.decoder.is_none();
                if self.ended {
                    return Ok(None);
                }
                self.refill().map_err(|error| Cause::Unreadable(error.to_string()))?;
                continue;
            };
            self.used += character.len_utf8();
            if character == '\0' {
                nulls += 1;
                continue;
            }
            match (std::mem::replace(&mut self.after_carriage_return, character == '\r'), character) {
                (true, '\n') => {}
                (_, '\r' | '\n') => {
                    self.line_ends += 1;
                    return Ok(Some('\n'));
                }
                _ => return Ok(Some(character)),
            }
        }
        Err(Cause::NotText)
    }

    /// The next character of this line or tag.
    fn within(&mut self, is_first: bool) -> Result<Option<char>, Cause> {
        Ok(match self.character()? {
            Some('<') if self.in_xml && !is_first => {
                self.used -= 1;
                None
            }
            Some('\n') if !self.in_xml => None,
            character => character,
        })
    }

    fn skip_long_line(&mut self) -> Result<(), Cause> {
        for _ in 0..ENDLESS_LINE {
            if self.within(false)?.is_none() {
                return Ok(());
            }
        }
        Err(Cause::EndlessLine)
    }

    fn line(&mut self) -> Result<String, Cause> {
        let mut line = String::with_capacity(128);
        while let Some(character) = self.within(line.is_empty())? {
            line.push(character);
            if character == 'u'
                && line.ends_with("opensudoku")
                && line.trim_start_matches([' ', '\t', '\u{feff}']).starts_with('<')
            {
                self.in_xml = (self.in_xml || line.ends_with("<opensudoku")) && !line.ends_with("</opensudoku");
            }
            let is_json = || line.strip_prefix('[').unwrap_or(&line).starts_with("{\"") && line.len() <= LONGEST_JSON;
            if line.len() > if self.in_xml { LONGEST_TAG } else { LONGEST_LINE } && !is_json() {
                self.in_long_line = true;
                return match line.as_bytes() {
                    [b'#', ..] => Ok(String::new()),
                    _ if is_binary(&line) => Err(Cause::NotText),
                    _ => Err(Cause::LongLine),
                };
            }
        }
        Ok(line)
    }
}

/// Whether it has control characters that no text has, though a title in unmarked UTF-16 may seem to.
pub fn is_binary(line: &str) -> bool {
    line.bytes().any(|byte| byte <= 6)
}

impl<R: Read> Iterator for Lines<R> {
    type Item = (usize, Result<String, Cause>);

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let skipped = if std::mem::take(&mut self.in_long_line) { self.skip_long_line() } else { Ok(()) };
        let (number, line) = (self.line_ends + 1, skipped.and_then(|()| self.line()));
        self.ended |= line.as_ref().is_err_and(|cause| *cause != Cause::LongLine);
        Some((number, line))
    }
}
