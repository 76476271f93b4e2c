//! Offering each line of a text to the forms in turn, and handing out the puzzles in order.

use std::io::Read;

use super::cells;
use super::classic::Classic;
use super::context::Context;
use super::drawn::Block;
use super::lines::{self, Lines};
use super::link::Links;
use super::markup::Skipped;
use super::objects::{Finished, Gathered};
use super::symbols::Token;
use super::{Cause, ParseError, Parsed, Typed, exchange, foreign, hodoku, link, opensudoku, sizes, tidy, wordoku};

/// How many lines after one that looks binary may pass without a puzzle, before the file is taken for no text.
const PATIENCE: usize = 100;
/// How many links without a puzzle may wait to see whether they are the titles of grids.
const MOST_WAITING_LINKS: usize = 1000;

/// The puzzles of a text, and its faults.
pub struct Puzzles<R> {
    /// `None` once the text has ended.
    lines: Option<Lines<R>>,
    /// A file in a form that is not read, while its lines last.
    skipped: Option<Skipped>,
    json: Option<Gathered>,
    block: Block,
    /// Lines that may be rows of another size, with their cells, and the gaps and drawn lines among them.
    run: Vec<(usize, String, Option<Vec<Token>>)>,
    /// The line and the field that spoil a row of that run, which stands in it as an empty row.
    spoilt: Option<(usize, String)>,
    classic: Classic,
    context: Context,
    /// Links that hold no puzzle. They are errors in a list of links, and only sources in a text with other puzzles.
    empty_links: Vec<ParseError>,
    /// How many puzzles and errors have been handed out.
    yielded: usize,
    /// How many of those, and of the ones that are ready, came from links and IDs.
    linked: usize,
    /// Whether a puzzle has been found.
    sound: bool,
    /// Until then, how many lines have been read since one that looked binary. Their errors wait.
    since_binary: Option<usize>,
}

impl<R: Read> Puzzles<R> {
    pub fn new(source: R) -> Self {
        Self {
            lines: Some(Lines::new(source)),
            skipped: None,
            json: None,
            block: Block::default(),
            run: Vec::new(),
            spoilt: None,
            classic: Classic::default(),
            context: Context::default(),
            empty_links: Vec::new(),
            yielded: 0,
            linked: 0,
            sound: false,
            since_binary: None,
        }
    }
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Parsed;

    fn next(&mut self) -> Option<Parsed> {
        while self.must_read_on() {
            let Some(lines) = self.lines.as_mut() else { break };
            match lines.next().filter(|_| self.since_binary < Some(PATIENCE)) {
                Some((number, Ok(tag))) if lines.in_xml() => {
                    self.end_lines();
                    self.deliver(opensudoku::read(number, &tag).map(|game| located(number, game)));
                }
                Some((number, Ok(text))) => {
                    self.since_binary = self.since_binary.or((!self.sound && lines::is_binary(&text)).then_some(0));
                    self.gather(number, &text);
                }
                Some((_, Err(Cause::LongLine))) if self.skipped.is_some() => {}
                Some((number, Err(cause))) => {
                    self.end_lines();
                    self.deliver([Err(ParseError::at(number, cause))]);
                }
                None => {
                    self.lines = None;
                    self.end_lines();
                    self.deliver_linked([]);
                }
            }
            self.sound = self.sound || self.classic.ready.iter().any(Result::is_ok);
            self.since_binary = self.since_binary.filter(|_| !self.sound).map(|lines| lines + 1);
            if self.lines.is_none() && (self.since_binary.is_some() || self.found() == 0) {
                let cause = if self.since_binary.take().is_some() { Cause::NotText } else { Cause::NoPuzzle };
                self.classic.ready = [Err(ParseError { line: None, cause })].into();
            }
        }
        let mut parsed = self.classic.ready.pop_front()?;
        self.yielded += 1;
        parsed.iter_mut().for_each(|typed| self.context.inform(typed));
        Some(parsed)
    }
}

fn located(line: usize, read: Result<Typed, Cause>) -> Parsed {
    read.map_err(|cause| ParseError::at(line, cause))
}

impl<R> Puzzles<R> {
    fn must_read_on(&self) -> bool {
        let ready = self.classic.ready.len();
        ready == 0 || self.since_binary.is_some() || ready == 1 && self.context.in_settings
    }

    /// How many puzzles and errors there have been so far.
    fn found(&self) -> usize {
        self.yielded + self.classic.ready.len()
    }

    /// Offers a line to the forms that span several lines.
    fn gather(&mut self, number: usize, raw: &str) {
        let text = tidy::plain(raw);
        self.context.in_settings = false;
        self.skipped.take_if(|file| !file.holds(&text));
        if self.json.as_ref().is_some_and(|json| json.is_cut_by(&text)) {
            self.end_json();
        }
        if self.skipped.is_none() && self.json.is_none() {
            if self.classic.is_skipping() {
                return self.classic.take(number, &text);
            }
            self.json = Gathered::starting_at(number, &text);
            if let Some((file, cause)) = Skipped::starting_at(&text) {
                self.end_block();
                self.deliver([Err(ParseError::at(number, cause))]);
                self.skipped = Some(file);
            }
        }
        if self.skipped.is_some() {
            self.skipped.take_if(|file| file.ends_with(&text));
        } else if let Some(json) = &mut self.json {
            if json.add(raw) {
                self.end_json();
            }
        } else {
            self.assemble(number, text);
        }
    }

    fn assemble(&mut self, number: usize, text: String) {
        if !self.block.take(number, &text) {
            self.end_block();
            if !self.block.take(number, &text) {
                self.take(number, text);
            }
        } else if self.block.is_square() {
            self.end_block();
        }
    }

    fn end_lines(&mut self) {
        self.end_json();
        self.end_block();
    }

    fn end_json(&mut self) {
        let Some(json) = self.json.take() else { return };
        self.end_block();
        let line = json.line;
        match json.finish() {
            Finished::Puzzles(found) => self.deliver(found.into_iter().map(|read| located(line, read))),
            Finished::Array(lines) => lines.into_iter().for_each(|(number, text)| self.take(number, text)),
        }
    }

    fn end_block(&mut self) {
        let block = std::mem::take(&mut self.block);
        match block.read() {
            Some(read) => self.deliver([located(block.lines[0].0, read)]),
            None => block.lines.into_iter().for_each(|(number, text)| self.take(number, text)),
        }
    }

    /// Offers a line to the forms that fit on one, and else takes it for a row.
    fn take(&mut self, number: usize, text: String) {
        let codes = foreign::read(number, &text);
        if !codes.is_empty() {
            return self.deliver_linked(codes.into_iter().map(|read| located(number, read)));
        }
        let text = match link::read(number, &text) {
            Some(Links::Puzzles(found)) => {
                return self.deliver_linked(found.into_iter().map(|read| located(number, read)));
            }
            Some(Links::Empty { cause, rest }) => {
                self.context.hear(number, &text);
                self.empty_links.push(ParseError::at(number, cause));
                if self.empty_links.len() >= MOST_WAITING_LINKS {
                    self.deliver_linked([]);
                }
                rest
            }
            None => text,
        };
        self.context.hear(number, &text);
        if self.context.hear_regions(&text) {
            return;
        }
        let (uncommented, bare) = (tidy::without_comment(&text), tidy::bare(&text));
        let whole = hodoku::read(number, uncommented).or_else(|| {
            let puzzle = exchange::read(uncommented).or_else(|| sizes::whole(&bare).map(Ok));
            puzzle.map(|puzzle| Ok(Typed::new(number, puzzle?))).or_else(|| wordoku::whole(number, &bare))
        });
        match whole {
            Some(read) => self.deliver([located(number, read)]),
            None => {
                self.context.hear_data(number, &text);
                self.take_row(number, text, &bare);
            }
        }
    }

    fn take_row(&mut self, number: usize, text: String, bare: &str) {
        let width = self.run.first().and_then(|(_, _, row)| row.as_ref()).map(Vec::len);
        let rows = self.run.iter().filter(|(_, _, row)| row.is_some()).count();
        let is_drawn = |row: &Vec<Token>| sizes::is_dashes(bare) && width.is_some_and(|width| width != row.len());
        let row = sizes::row(bare).filter(|row| !is_drawn(row));
        let spoilt = sizes::spoilt_row(bare).filter(|_| row.is_none() && self.spoilt.is_none());
        let row = row.or(spoilt.map(|(width, _)| vec![Token::Empty; width]));
        let continues = match (&row, width) {
            (_, None) => false,
            (Some(row), Some(width)) => row.len() == width && rows < sizes::LONGEST_RUN,
            (None, Some(width)) => {
                let is_spacer = bare.trim().is_empty() || cells::is_rule(bare);
                is_spacer && !rows.is_multiple_of(width) && self.run.len() < 2 * sizes::LONGEST_RUN
            }
        };
        if !continues {
            self.end_run();
        }
        if let Some((_, field)) = spoilt {
            self.spoilt = Some((number, field.chars().take(20).collect()));
        }
        if continues || row.is_some() { self.run.push((number, text, row)) } else { self.classic.take(number, &text) }
    }

    fn end_run(&mut self) {
        let mut run = std::mem::take(&mut self.run);
        if let Some((line, field)) = self.spoilt.take() {
            let width = run.iter().find_map(|(_, _, row)| row.as_ref()).map(Vec::len);
            if width == Some(run.iter().filter(|(_, _, row)| row.is_some()).count()) {
                return self.deliver([Err(ParseError::at(line, Cause::Field(field)))]);
            }
            // The grids do not need that line, so it is a title between them.
            let after = run.split_off(run.partition_point(|(number, ..)| *number <= line));
            let title = run.pop();
            self.run = run;
            self.end_run();
            title.into_iter().for_each(|(number, text, _)| self.classic.take(number, &text));
            run = after;
        }
        let cells = |dashes: bool| -> Vec<_> {
            let kept = run.iter().filter(|(_, text, _)| dashes || !sizes::is_dashes(&tidy::bare(text)));
            kept.filter_map(|(number, _, row)| Some((*number, row.as_deref()?))).collect()
        };
        // Rows of dashes are empty rows where the grids need them.
        let (fewest, most) = (cells(false), cells(true));
        let are_whole =
            |rows: &[(usize, &[Token])]| rows.first().is_some_and(|(_, row)| rows.len().is_multiple_of(row.len()));
        let rows = if !fewest.is_empty() && !are_whole(&fewest) && are_whole(&most) { most } else { fewest };
        match sizes::grids(&rows) {
            Some(found) => self.deliver(found),
            None => run.iter().for_each(|(number, text, _)| self.classic.take(*number, text)),
        }
    }

    /// Ends whatever is being read, and puts these after it.
    fn deliver(&mut self, found: impl IntoIterator<Item = Parsed>) {
        if !self.run.is_empty() {
            self.end_run();
        }
        self.classic.end_puzzle();
        self.classic.ready.extend(found);
    }

    /// The same for what links and IDs hold. The empty links before them go first, unless the text has other puzzles.
    fn deliver_linked(&mut self, found: impl IntoIterator<Item = Parsed>) {
        self.deliver([]);
        let (before, empty) = (self.found(), std::mem::take(&mut self.empty_links));
        self.classic.ready.extend(empty.into_iter().filter(|_| before == self.linked).map(Err).chain(found));
        self.linked += self.found() - before;
    }
}
