//! A killer's cages, from the cells that carry sums and the odds of a wall on each edge.
//!
//! Costs are as in `decode`: how much less likely an alternative is than the first choice, in natural logarithms.

use crate::ocr::SumScores;
use crate::scan::layout::{Groups, edges};
use crate::sudoku::{self, Cage, Cell, Drawing, Rules};
use crate::vision::sort_by;

/// No edge counts as surer than this, in log odds.
const SUREST: f32 = 8.0;
/// Dearer alternatives can never matter.
const DEAREST: f32 = 16.0;

/// A wall is plain at these log odds.
const PLAIN: f32 = 2.0;
/// A sum is illegible if even its likeliest value has less than this probability.
const ILLEGIBLE: f32 = 0.4;

/// A grid's cages, with one sum each.
#[derive(Clone, Debug, PartialEq)]
pub struct Tiling {
    /// Each cell's cage, numbered as the sums are. A cell may be in none.
    pub cages: Vec<Option<usize>>,
    pub sums: Vec<u16>,
    /// The cage whose sum could not be read, and is what the others leave of the grid's total.
    pub unread: Option<usize>,
}

/// One way in which a tiling may differ from the first.
#[derive(Clone, Debug)]
pub enum Change {
    /// The cage with this number has another sum.
    Sum(usize, u16),
    /// These cells belong to the cage with this number, or to none.
    Move(Vec<usize>, Option<usize>),
}

/// The likeliest cages, and everything about them that is in doubt.
#[derive(Clone, Debug)]
pub struct CageEvidence {
    pub first: Tiling,
    /// The cell that carries each cage's sum.
    pub heads: Vec<usize>,
    /// Lists of changes that exclude each other, with their costs, cheapest first. None is empty.
    pub doubts: Vec<Vec<(Change, f32)>>,
    /// For each of `edges`, the log odds of a wall on this page.
    walls: Vec<f32>,
    size: usize,
}

impl Tiling {
    pub fn changed(&self, change: &Change) -> Self {
        let mut tiling = self.clone();
        match *change {
            Change::Sum(cage, sum) => tiling.sums[cage] = sum,
            Change::Move(ref cells, cage) => cells.iter().for_each(|&cell| tiling.cages[cell] = cage),
        }
        tiling.settle_unread();
        tiling
    }

    fn settle_unread(&mut self) {
        let (Some(cage), size) = (self.unread, self.cages.len().isqrt()) else { return };
        let others = self.sums.iter().sum::<u16>() - self.sums[cage];
        self.sums[cage] = ((size * size * (size + 1) / 2) as u16).saturating_sub(others);
    }

    /// `bare` with these cages, if each sum is possible for its number of cells, and they add up to what the grid holds.
    pub fn rules(&self, bare: &Rules) -> Option<Rules> {
        let (size, mut cells) = (bare.size(), vec![0; self.sums.len()]);
        self.cages.iter().flatten().for_each(|&cage| cells[cage] += 1);
        let is_possible = |(&sum, count): (&u16, usize)| {
            let least = count * (count + 1) / 2;
            count <= size && (least..=least + count * (size - count)).contains(&usize::from(sum))
        };
        let uncaged = self.cages.iter().filter(|cage| cage.is_none()).count();
        if !can_hold_the_rest(size, uncaged, self.sums.iter().sum()) || !self.sums.iter().zip(cells).all(is_possible) {
            return None;
        }
        let places =
            |cage: usize| Cell::all(size).filter(|place| self.cages[place.number(size)] == Some(cage)).collect();
        bare.with_cages((0..).zip(&self.sums).map(|(cage, &sum)| Cage { sum, places: places(cage) }).collect()).ok()
    }
}

impl CageEvidence {
    /// Joins cells across the likeliest openings first, but never two cells with sums. So only the order
    /// of the odds matters, and a faint wall does no harm. `None` without any sum.
    pub fn grow(size: usize, walls: &[f32], sums: &[(usize, SumScores)]) -> Option<Self> {
        let mut sums = sums.to_vec();
        let unread = unread_head(size, walls, &sums);
        sums.retain(|&(cell, _)| Some(cell) != unread);
        let heads: Vec<_> = sums.iter().map(|&(cell, _)| cell).chain(unread).collect();
        let uncaged = if unread.is_some() { Vec::new() } else { uncaged(size, walls, &sums) };
        let is_caged = |(_, cells): &(_, [usize; 2])| cells.iter().all(|cell| !uncaged.contains(cell));
        let mut order: Vec<_> = walls.iter().zip(edges(size)).filter(is_caged).collect();
        sort_by(&mut order, |it| *it.0);
        let mut groups = Groups::new(size);
        let cage = |groups: &Groups, cell: usize| heads.iter().position(|&head| groups.root(head) == groups.root(cell));
        for (_, cells) in order {
            if cells.iter().any(|&cell| cage(&groups, cell).is_none()) {
                groups.join(cells, usize::MAX);
            }
        }
        let cages: Vec<_> = (0..size * size).map(|cell| cage(&groups, cell)).collect();
        cages.iter().find(|cage| cage.is_some())?;
        let first = Tiling { cages, sums: Vec::new(), unread: unread.map(|_| sums.len()) };
        let mut evidence = Self { first, heads, doubts: Vec::new(), walls: walls.to_vec(), size };
        for (cage, (_, scores)) in sums.iter().enumerate() {
            let mut options: Vec<_> = scores.sums().collect();
            sort_by(&mut options, |it| -it.1);
            evidence.first.sums.push(options[0].0);
            let change = |&(sum, probability): &(u16, f32)| (Change::Sum(cage, sum), (options[0].1 / probability).ln());
            evidence.doubts.push(options[1..].iter().map(change).collect());
        }
        evidence.first.sums.extend(unread.map(|_| 0));
        evidence.first.settle_unread();
        evidence.calibrate();
        evidence.doubts.extend(evidence.limbs().iter().map(|limb| evidence.moves(limb)).collect::<Vec<_>>());
        evidence.doubts.iter_mut().for_each(|changes| changes.retain(|&(_, cost)| cost < DEAREST));
        evidence.doubts.retain(|changes| !changes.is_empty());
        sort_by(&mut evidence.doubts, |it| it[0].1);
        Some(evidence)
    }

    /// The cell whose sum could not be read.
    pub fn unread(&self) -> Option<Cell> {
        Cell::numbered(self.heads[self.first.unread?], self.size)
    }

    /// For each edge, the log odds that the first tiling has it right.
    pub fn support(&self) -> impl Iterator<Item = (sudoku::Edge, f32)> {
        let support =
            |(cells, &wall): (_, &f32)| Some((edge(cells, self.size)?, if self.parts(cells) { wall } else { -wall }));
        edges(self.size).zip(&self.walls).filter_map(support)
    }

    /// Adds the first tiling to a drawing of the other rules.
    pub fn draw(&self, drawing: &mut Drawing) {
        let heads = self.heads.iter().filter_map(|&head| Cell::numbered(head, self.size));
        drawing.caged =
            Cell::all(self.size).filter(|cell| self.first.cages[cell.number(self.size)].is_some()).collect();
        drawing.sums = heads.zip(self.first.sums.iter().copied()).collect();
        let walls = edges(self.size).filter(|&cells| self.parts(cells)).filter_map(|cells| edge(cells, self.size));
        walls.for_each(|edge| drawing.cages.set(edge, true));
    }

    fn parts(&self, [a, b]: [usize; 2]) -> bool {
        self.first.cages[a] != self.first.cages[b]
    }

    /// Scales the odds to this page, by how far its walls and its openings lie apart and how much each varies.
    fn calibrate(&mut self) {
        let odds: Vec<_> = self.walls.iter().map(|wall| wall.clamp(-SUREST, SUREST)).collect();
        let classes = [false, true].map(|parted| -> Vec<_> {
            edges(self.size).zip(&odds).filter(|&(cells, _)| self.parts(cells) == parted).map(|edge| *edge.1).collect()
        });
        let means @ [open, walled] = classes.each_ref().map(|odds| odds.iter().sum::<f32>() / odds.len().max(1) as f32);
        let squares = classes.iter().zip(means).flat_map(|(all, mean)| all.iter().map(move |one| (one - mean).powi(2)));
        let gain = (walled - open) / (squares.sum::<f32>() / odds.len() as f32 + 1.0);
        self.walls = odds.iter().map(|odds| (gain * (odds - (open + walled) / 2.0)).clamp(-SUREST, SUREST)).collect();
    }

    /// The cells, and the groups that hang on their cage by one edge, that carry no sum.
    fn limbs(&self) -> Vec<Vec<usize>> {
        let parted: Vec<_> = edges(self.size).map(|cells| self.parts(cells)).collect();
        let mut limbs: Vec<_> = (0..self.size.pow(2)).map(|cell| vec![cell]).collect();
        for cut in (0..parted.len()).filter(|&edge| !parted[edge]) {
            let pieces = Groups::between(self.size, |edge| edge == cut || parted[edge]).members();
            limbs.extend(pieces.into_iter().filter(|piece| piece.len() > 1));
        }
        limbs.retain(|limb| !limb.iter().any(|cell| self.heads.contains(cell)));
        limbs.sort();
        limbs.dedup();
        limbs
    }

    /// The cost of giving a limb to each cage beside it.
    fn moves(&self, limb: &[usize]) -> Vec<(Change, f32)> {
        let outline: Vec<_> = edges(self.size)
            .zip(&self.walls)
            .filter(|([a, b], _)| limb.contains(a) != limb.contains(b))
            .map(|([a, b], &wall)| (self.first.cages[if limb.contains(&a) { b } else { a }], wall))
            .collect();
        let towards =
            |cage: Option<usize>| outline.iter().filter(|edge| edge.0 == cage).map(|edge| edge.1).sum::<f32>();
        let own = self.first.cages[limb[0]];
        let others = (0..self.heads.len())
            .map(Some)
            .chain([None])
            .filter(|&cage| cage != own && outline.iter().any(|edge| edge.0 == cage));
        let change = |cage| (Change::Move(limb.to_vec(), cage), (towards(cage) - towards(own)).max(0.0));
        let mut moves: Vec<_> = others.map(change).collect();
        sort_by(&mut moves, |it| it.1);
        moves
    }
}

/// The cell in which a sum belongs and none can be read, if there is exactly one such: the first of a room that plain
/// walls close.
fn unread_head(size: usize, walls: &[f32], sums: &[(usize, SumScores)]) -> Option<usize> {
    let is_read = |cell: &usize| sums.iter().any(|(head, scores)| head == cell && scores.legibility() > ILLEGIBLE);
    let rooms = Groups::between(size, |edge| walls[edge] > PLAIN).members();
    let mut unread = rooms.iter().filter(|room| !room.iter().any(is_read));
    let total = sums.iter().filter(|(head, _)| is_read(head)).map(|it| it.1.likeliest()).sum();
    // Where cages leave cells out, far more of the grid's total is left than one room could hold.
    let is_the_rest =
        |room: &Vec<usize>| room.len() <= size && rest(size, total).is_none_or(|rest| rest <= size * size);
    unread.next().filter(|room| is_the_rest(room) && unread.next().is_none()).map(|room| room[0])
}

/// The cells of the rooms that have no sum, if the sums leave as much of the grid's total as those cells can hold. A
/// false wall makes such a room too, but then the sums leave nothing.
fn uncaged(size: usize, walls: &[f32], sums: &[(usize, SumScores)]) -> Vec<usize> {
    let has_sum = |room: &Vec<usize>| sums.iter().any(|(head, _)| room.contains(head));
    let rooms = Groups::between(size, |edge| walls[edge] > 0.0).members();
    let cells: Vec<_> = rooms.into_iter().filter(|room| !has_sum(room)).flatten().collect();
    let is_partial =
        cells.len() > 1 && can_hold_the_rest(size, cells.len(), sums.iter().map(|it| it.1.likeliest()).sum());
    if is_partial { cells } else { Vec::new() }
}

/// Whether so many cells can hold what is left of a grid's total once cages have taken `sums`.
fn can_hold_the_rest(size: usize, cells: usize, sums: u16) -> bool {
    rest(size, sums).is_some_and(|rest| (cells..=cells * size).contains(&rest))
}

/// What is left of a grid's total once cages have taken `sums`; `None` if they take more than all.
fn rest(size: usize, sums: u16) -> Option<usize> {
    (size * size * (size + 1) / 2).checked_sub(sums.into())
}

/// The edge between two cells of a grid of this size.
pub fn edge([a, b]: [usize; 2], size: usize) -> Option<sudoku::Edge> {
    Some(sudoku::Edge::between(Cell::numbered(a, size)?, Cell::numbered(b, size)?))
}
