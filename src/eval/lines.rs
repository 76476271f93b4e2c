//! Labels as lines of JSON, each a typed puzzle with its picture's `file`.

use std::path::Path;

use anyhow::{Context, bail};
use serde_json::{Value, json};

use super::{Label, Medium, Variant};
use crate::sudoku::parse::{self, Record, UNKNOWN};
use crate::sudoku::{Grid, Rule, Rules, Symbols};

/// The tag of a label that does not say which digits are clues and which are written.
const UNSPLIT: &str = "unsplit";

impl Label {
    /// The label in a line, whose picture lies in `folder`.
    pub(super) fn from_json(line: &str, folder: &Path) -> anyhow::Result<Self> {
        let mut fields: Value = serde_json::from_str(line)?;
        let picture = folder.join(fields["file"].as_str().context("`file` is missing")?);
        let repository = fields["source"].as_str().and_then(|source| Some(source.split_once(':')?.0.to_owned()));
        let tags = fields["tags"].to_string();
        let medium = if tags.contains(UNSPLIT) { Medium::Unsplit } else { Medium::of_tags(&tags) };
        let names: Vec<&str> = fields["rules"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        let grid = |name: &str| {
            let grid = fields[name].as_str().map(str::parse::<Grid>).transpose();
            grid.with_context(|| format!("`{name}`"))
        };
        let label = Self { picture, repository, medium, printed: None, ..Self::page(Grid::EMPTY, Grid::EMPTY) };
        if let Some(&name) = names.iter().find(|&&name| name != "classic" && Rule::named(name).is_none()) {
            let solution = grid("solution")?.map(Box::new);
            let variant = if name == UNKNOWN { Variant::Unknown(solution) } else { Variant::Foreign(solution) };
            return Ok(Self { variant: Some(variant), written: grid("written")?.unwrap_or_default(), ..label });
        }
        match fields.get("printed") {
            None => bail!("`printed` is missing"),
            Some(Value::Null) => return Ok(label),
            Some(_) => fields.as_object_mut().into_iter().for_each(|fields| drop(fields.remove("tags"))),
        }
        let typed = parse::puzzles(fields.to_string().as_bytes()).next().context("it holds no puzzle")?;
        let typed = typed.map_err(|error| error.cause)?;
        let (puzzle, written) = (typed.puzzle, typed.written);
        Ok(match *puzzle.rules() == Rules::classic() && puzzle.clues().symbols() == Symbols::FromOne {
            true => Self { printed: Some(*puzzle.clues()), written, ..label },
            false => Self { variant: Some(Variant::Known(Box::new(puzzle))), written, ..label },
        })
    }

    /// Its line in a `labels.jsonl`, for a picture of this name.
    pub fn to_json(&self, file: &str) -> String {
        let unknown = |name: &str| json!({ "rules": [name], "solution": self.solution().map(|it| it.to_string()) });
        let mut fields = match (&self.variant, self.puzzle()) {
            (_, Some(puzzle)) => json!(Record::of(&puzzle)),
            (Some(Variant::Foreign(_)), _) => unknown("foreign"),
            (Some(_), _) => unknown(UNKNOWN),
            (None, _) => json!({ "printed": null }),
        };
        fields["file"] = file.into();
        // A line has no way to give a written digit that is outside the grid's range.
        if self.written.iter().next().is_some() && self.written.is_in_range() {
            fields["written"] = self.written.to_string().into();
        }
        match self.medium {
            Medium::Paper => {}
            Medium::Screen => fields["tags"] = json!(["screenshot"]),
            Medium::Unsplit => fields["tags"] = json!([UNSPLIT]),
        }
        fields.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sample;
    use crate::sudoku::{Arrangement, Cell, Digit, Puzzle};

    #[test]
    fn a_label_of_any_kind_is_read_as_it_was_written() {
        let rules = Rules::overlapping(15, 15, &Arrangement::ALL[1].grids()).unwrap();
        let [mut clues, mut written] = [rules.empty_grid(Symbols::FromOne); 2];
        (clues[Cell::default()], written[Cell::new(14, 14).unwrap()]) = (Digit::new(1), Digit::new(2));
        let twin = Label::of_variant(Variant::Known(Box::new(Puzzle::new(rules, clues).unwrap())));
        let classic = Label::page(sample::puzzle(), Grid::EMPTY);
        let labels = [
            Label { written, medium: Medium::Screen, ..twin },
            Label::of_variant(Variant::Unknown(None)),
            Label::of_variant(Variant::Foreign(classic.solution().map(Box::new))),
            Label { printed: None, ..classic.clone() },
            classic,
        ];
        for label in labels {
            let read = Label::from_json(&label.to_json("a.png"), Path::new("set")).unwrap();
            assert_eq!(format!("{read:?}"), format!("{:?}", Label { picture: "set/a.png".into(), ..label }));
        }
    }
}
