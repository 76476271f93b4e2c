//! Joining cells into groups, the most alike first.

/// Groups of cells, with the mean of some log odds between every two groups.
pub struct Grouping {
    pub groups: Vec<Vec<usize>>,
    links: Vec<Vec<f32>>,
}

/// Two groups, the later first, and the mean log odds that they are one.
#[derive(Clone, Copy)]
pub struct Link {
    pub between: [usize; 2],
    pub odds: f32,
}

impl Grouping {
    /// Every cell by itself. Two cells whose link is minus infinity are never joined.
    pub fn new(cells: &[usize], link: impl Fn(usize, usize) -> f32) -> Self {
        let mut links = vec![vec![0.0; cells.len()]; cells.len()];
        for (a, b) in (0..cells.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            links[a][b] = link(cells[a], cells[b]);
            links[b][a] = links[a][b];
        }
        Self { groups: cells.iter().map(|&cell| vec![cell]).collect(), links }
    }

    /// The two groups that are most alike.
    pub fn strongest(&self) -> Option<Link> {
        let best = |(a, links): (usize, &Vec<f32>)| (a, links[..a].iter().copied().fold(f32::NEG_INFINITY, f32::max));
        let (a, odds) = self.links.iter().enumerate().skip(1).map(best).max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(Link { between: [a, self.links[a][..a].iter().position(|&link| link == odds)?], odds })
    }

    /// The smaller of a link's two groups, and the larger.
    pub fn sides(&self, link: Link) -> [&[usize]; 2] {
        let mut sides = link.between.map(|group| &self.groups[group][..]);
        sides.sort_by_key(|side| side.len());
        sides
    }

    pub fn join(&mut self, Link { between: [later, earlier], .. }: Link) {
        let [gone, kept] = [later, earlier].map(|group| self.groups[group].len() as f32);
        for other in 0..self.groups.len() {
            self.links[earlier][other] =
                (kept * self.links[earlier][other] + gone * self.links[later][other]) / (kept + gone);
            self.links[other][earlier] = self.links[earlier][other];
        }
        let cells = self.groups.swap_remove(later);
        self.groups[earlier].extend(cells);
        self.links.swap_remove(later);
        for links in &mut self.links {
            links.swap_remove(later);
        }
    }

    /// Joins groups while any two are linked by more than these log odds.
    pub fn joined_above(mut self, least: f32) -> Self {
        while let Some(link) = self.strongest().filter(|link| link.odds > least) {
            self.join(link);
        }
        self
    }
}

/// The mean of some log odds between the cells of two groups, leaving out a cell's with itself; `None` if that is all.
pub fn mean_link(first: &[usize], second: &[usize], link: impl Fn(usize, usize) -> f32) -> Option<f32> {
    let pairs = first.iter().flat_map(|&a| second.iter().filter(move |&&b| b != a).map(move |&b| (a, b)));
    let (sum, count) = pairs.fold((0.0, 0), |(sum, count), (a, b)| (sum + link(a, b), count + 1));
    (count > 0).then(|| sum / count as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(grouping: Grouping) -> Vec<Vec<usize>> {
        let mut groups = grouping.groups;
        groups.iter_mut().for_each(|group| group.sort_unstable());
        groups.sort();
        groups
    }

    #[test]
    fn alike_cells_are_joined_and_one_false_link_joins_no_two_groups() {
        let link = |a: usize, b: usize| {
            if a % 3 == b % 3 {
                5.0
            } else if a + b == 1 {
                4.0
            } else {
                -5.0
            }
        };
        assert_eq!(
            sorted(Grouping::new(&[0, 1, 2, 3, 4, 5, 6], link).joined_above(0.0)),
            [&[0, 3, 6][..], &[1, 4], &[2, 5]]
        );
    }

    #[test]
    fn cells_that_are_held_apart_stay_apart_through_a_third() {
        let link = |a: usize, b: usize| if a + b == 1 { f32::NEG_INFINITY } else { (a + b) as f32 };
        assert_eq!(sorted(Grouping::new(&[0, 1, 2], link).joined_above(0.0)), [&[0][..], &[1, 2]]);
    }
}
