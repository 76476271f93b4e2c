//! The loss of every picture, as it is recorded and as two runs compare.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, ensure};

/// How far a group's loss may lie above the recorded one, as a share of it.
const TOLERANCE: f32 = 0.03;
const HEADING: &str = "set\tloss\tpictures";

/// For each set, such as `real/wild` or `drawn/blurred`, the pictures that have a loss, with that loss.
#[derive(Default)]
pub struct Losses(BTreeMap<String, BTreeMap<String, f32>>);

impl Losses {
    pub fn add(&mut self, set: &str, pictures: impl Iterator<Item = (String, f32)>) {
        self.0.entry(set.to_owned()).or_default().extend(pictures.filter(|&(_, loss)| loss > 0.0));
    }

    /// Reads what [`Self::to_table`] writes.
    pub fn parse(table: &str) -> Result<Self> {
        let mut losses = Self::default();
        for line in table.lines().skip(1) {
            let [set, loss, pictures] = line.split('\t').collect::<Vec<_>>()[..] else {
                anyhow::bail!("a line of the record needs the three columns {HEADING:?}: {line:?}")
            };
            let loss: f32 = loss.parse().with_context(|| format!("the loss of {set}"))?;
            losses.add(set, pictures.split(' ').map(|picture| (picture.to_owned(), loss)));
        }
        Ok(losses)
    }

    /// A line for each set and amount of loss, which lists its pictures.
    pub fn to_table(&self) -> String {
        let mut table = format!("{HEADING}\n");
        for (set, pictures) in &self.0 {
            let mut by_loss = BTreeMap::<_, Vec<_>>::new();
            pictures.iter().for_each(|(picture, loss)| by_loss.entry(loss.to_string()).or_default().push(&**picture));
            for (loss, pictures) in by_loss {
                writeln!(table, "{set}\t{loss}\t{}", pictures.join(" ")).expect("a string takes any text");
            }
        }
        table
    }

    fn of(&self, set: &str, picture: &str) -> f32 {
        self.0.get(set).and_then(|pictures| pictures.get(picture)).copied().unwrap_or(0.0)
    }

    /// Lists the pictures that got better and worse in the sets of this run. Fails if the loss of the real or of the
    /// drawn ones has risen too far.
    pub fn compare(&self, recorded: &Self) -> Result<()> {
        let mut totals = BTreeMap::<&str, [f32; 2]>::new();
        for (set, now) in &self.0 {
            let before = recorded.0.get(set).into_iter().flatten();
            let pictures: BTreeMap<_, _> = before.chain(now).collect();
            let total = totals.entry(set.split('/').next().unwrap_or_default()).or_default();
            for picture in pictures.into_keys() {
                let [before, now] = [recorded, self].map(|losses| losses.of(set, picture));
                *total = [total[0] + before, total[1] + now];
                if now != before {
                    println!("{}\t{set}/{picture}\t{before}\t{now}", if now < before { "better" } else { "worse" });
                }
            }
        }
        totals
            .iter()
            .for_each(|(group, [before, now])| println!("{group}: a loss of {now}, against {before} recorded"));
        for (group, [before, now]) in totals {
            ensure!(now <= before * (1.0 + TOLERANCE), "the loss of the {group} pictures has risen too far");
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusing(real: usize, drawn: usize) -> Losses {
        let mut losses = Losses::default();
        losses.add("real/wild", (0..real).map(|picture| (picture.to_string(), 1.0)));
        losses.add("drawn/blurred", (0..drawn).map(|picture| (picture.to_string(), 1.0)));
        losses
    }

    #[test]
    fn each_group_may_rise_by_three_per_cent_and_no_more() {
        let recorded = Losses::parse(&refusing(100, 1000).to_table()).unwrap();
        assert!(refusing(102, 1029).compare(&recorded).is_ok());
        assert!(refusing(104, 0).compare(&recorded).is_err());
        assert!(refusing(0, 1031).compare(&recorded).is_err());
    }
}
