//! The label of a Sudoku that is not a classic 9x9.

use anyhow::Context;
use serde_json::json;

use crate::spreadsheet::Row;
use crate::sudoku::{Grid, Puzzle};

#[derive(Clone, Debug)]
pub enum Variant {
    Known(Box<Puzzle>),
    /// It has a further rule, of which the label says nothing. Holds its solution, if the label gives one.
    Unknown(Option<Box<Grid>>),
    /// The same where the label names a rule that we cannot apply, such as arrows, and only have to notice.
    Foreign(Option<Box<Grid>>),
}

impl Variant {
    /// From the columns `size`, `rules`, `printed`, `regions`, `cages`, `solution` and `symbols`; `None` if they name no
    /// other kind. `symbols` is a wordoku's alphabet, or `unnamed`.
    pub(super) fn in_row(row: &Row) -> anyhow::Result<Option<Self>> {
        let field = |name| row.get(name).filter(|&text| text != "-");
        let rules: Vec<_> = field("rules").into_iter().flat_map(|list| list.split([',', ' '])).collect();
        if rules.contains(&"unknown") {
            let solution = field("solution").map(str::parse).transpose().context("`solution`")?;
            return Ok(Some(Self::Unknown(solution.map(Box::new))));
        } else if rules.is_empty() && field("symbols").is_none() && field("size").is_none_or(|size| size == "9") {
            return Ok(None);
        }
        let cage = |text: &str| {
            let (sum, cells) = text.split_once(':')?;
            let cells = cells.split(',').map(|cell| cell.parse().ok()).collect::<Option<Vec<usize>>>()?;
            Some(json!({ "sum": sum.parse::<u16>().ok()?, "cells": cells }))
        };
        let cages: Option<Vec<_>> = field("cages").into_iter().flat_map(str::split_whitespace).map(cage).collect();
        let cages = cages.context("`cages` must be SUM:cell,cell with spaces between cages")?;
        let mut record =
            json!({ "rules": rules, "printed": field("printed"), "regions": field("regions"), "cages": cages });
        if let Some(symbols) = field("symbols") {
            record[if symbols == "unnamed" { "symbols" } else { "alphabet" }] = symbols.into();
        }
        Ok(Some(Self::Known(Box::new(record.to_string().parse()?))))
    }
}
