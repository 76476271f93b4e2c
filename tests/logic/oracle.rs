//! Every rule spelt out afresh from a puzzle's public description, sharing no code with the solver or the hints.

use sudokam::{Cell, Grid, Rules};

/// A test of the numbers in two cells.
type Test = Box<dyn Fn(u32, u32) -> bool>;

/// Cells are numbered across the sheet, and 0 is an empty one.
pub struct Oracle {
    pub size: u32,
    pub cells: Vec<usize>,
    /// By two cells: whether they must differ.
    pub sees: Vec<Vec<bool>>,
    /// By cell: a mask whose bit N says that it may hold N.
    pub limits: Vec<u32>,
    /// By cell: other cells, each with what the two must pass.
    ties: Vec<Vec<(usize, Test)>>,
    cages: Vec<(u32, Vec<usize>)>,
}

impl Oracle {
    pub fn new(rules: &Rules) -> Self {
        let (shape, size) = (*rules.shape(), rules.size());
        let all: Vec<Cell> = shape.positions().flatten().collect();
        let (count, has) = (shape.width() * shape.height(), |name| rules.names().contains(&name));
        let numbers = |cells: &[Cell]| cells.iter().map(|&cell| shape.number(cell)).collect::<Vec<_>>();
        let mut oracle = Self {
            size: size as u32,
            cells: numbers(&all),
            sees: vec![vec![false; count]; count],
            limits: vec![(2 << size) - 2; count],
            ties: (0..count).map(|_| Vec::new()).collect(),
            cages: rules.cages().iter().map(|cage| (cage.sum.into(), numbers(&cage.places))).collect(),
        };
        let labels: Vec<char> = rules.region_labels().chars().collect();
        let areas = rules.marks().iter().filter(|mark| mark.kind() == "region").map(|mark| mark.cells());
        let areas: Vec<&[Cell]> = areas.chain(rules.cages().iter().map(|cage| &cage.places[..])).collect();
        for (&a, &b) in all.iter().flat_map(|a| all.iter().map(move |b| (a, b))).filter(|(a, b)| a != b) {
            let (first, second) = (shape.number(a), shape.number(b));
            let apart = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
            oracle.sees[first][second] = labels[first] == labels[second]
                || rules.grids().iter().any(|&corner| see_in_grid(rules, corner, a, b))
                || areas.iter().any(|area| area.contains(&a) && area.contains(&b))
                || has("anti-knight") && apart.0 * apart.1 == 2
                || has("anti-king") && apart.0.max(apart.1) == 1;
            if apart.0 + apart.1 == 1 && a < b {
                let is_marked = rules.marks().iter().any(|mark| {
                    ["consecutive", "double", "sum"].contains(&mark.kind())
                        && mark.cells().contains(&a)
                        && mark.cells().contains(&b)
                });
                let is_bare = rules.all_marks_given() && !is_marked;
                if has("non-consecutive") || is_bare && (has("consecutive") || has("kropki")) {
                    oracle.tie(first, second, |x, y| x + 1 != y && y + 1 != x);
                }
                if is_bare && has("kropki") {
                    oracle.tie(first, second, |x, y| x != 2 * y && y != 2 * x);
                }
                if is_bare && has("xv") {
                    oracle.tie(first, second, |x, y| ![5, 10].contains(&(x + y)));
                }
            }
        }
        for mark in rules.marks() {
            let (cells, sum) = (numbers(mark.cells()), mark.value().map(u32::from));
            match mark.kind() {
                "odd" => oracle.limits[cells[0]] &= 0xaaaa_aaaa,
                "even" => oracle.limits[cells[0]] &= 0x5555_5555,
                "greater" => oracle.tie(cells[0], cells[1], |x, y| x > y),
                "consecutive" => oracle.tie(cells[0], cells[1], |x, y| x + 1 == y || y + 1 == x),
                "double" => oracle.tie(cells[0], cells[1], |x, y| x == 2 * y || y == 2 * x),
                "sum" => oracle.tie(cells[0], cells[1], move |x, y| Some(x + y) == sum),
                "thermo" => {
                    cells.windows(2).for_each(|pair| oracle.tie(pair[0], pair[1], |x, y| x < y));
                    for (before, &cell) in cells.iter().enumerate() {
                        oracle.limits[cell] &=
                            (before + 1..=size + 1 + before - cells.len()).map(|it| 1 << it).sum::<u32>();
                    }
                }
                "region" => {}
                other => panic!("the oracle does not know the mark {other}"),
            }
        }
        oracle
    }

    fn tie(&mut self, a: usize, b: usize, test: impl Fn(u32, u32) -> bool + Copy + 'static) {
        self.ties[a].push((b, Box::new(test)));
        self.ties[b].push((a, Box::new(move |x, y| test(y, x))));
    }

    /// Whether two cells cannot hold these numbers together.
    pub fn clash(&self, (a, x): (usize, u32), (b, y): (usize, u32)) -> bool {
        if a == b {
            return x != y;
        }
        x == y && self.sees[a][b] || self.ties[a].iter().any(|(other, test)| *other == b && !test(x, y))
    }

    /// The mask of the numbers that `b` cannot hold while `a` holds `x`.
    pub fn barred(&self, (a, x): (usize, u32), b: usize) -> u32 {
        if self.ties[a].iter().all(|(other, _)| *other != b) {
            return u32::from(self.sees[a][b]) << x;
        }
        (1..=self.size).filter(|&y| self.clash((a, x), (b, y))).map(|y| 1 << y).sum()
    }

    /// Whether a cell may hold this number beside those that are there so far.
    fn allows(&self, grid: &[u32], cell: usize, number: u32) -> bool {
        let adds_up = |(sum, cells): &(u32, Vec<usize>)| {
            let others = || cells.iter().filter(|&&at| at != cell).map(|&at| grid[at]);
            let total = number + others().sum::<u32>();
            !cells.contains(&cell) || if others().any(|it| it == 0) { total < *sum } else { total == *sum }
        };
        self.limits[cell] >> number & 1 == 1
            && self.cells.iter().all(|&at| at == cell || grid[at] == 0 || !self.clash((cell, number), (at, grid[at])))
            && self.cages.iter().all(adds_up)
    }

    fn numbers(grid: &Grid) -> Vec<u32> {
        grid.shape()
            .positions()
            .map(|cell| cell.and_then(|cell| grid[cell]).map_or(0, |digit| digit.get().into()))
            .collect()
    }

    /// Whether this is a full grid that keeps the rules and the clues.
    pub fn accepts(&self, clues: &Grid, solution: &Grid) -> bool {
        let grid = Self::numbers(solution);
        self.cells.iter().all(|&cell| self.allows(&grid, cell, grid[cell]))
            && clues.iter().all(|(cell, digit)| solution[cell] == Some(digit))
    }

    /// The number of solutions, up to `most`, by trying everything.
    pub fn count(&self, clues: &Grid, most: u64) -> u64 {
        let mut grid = Self::numbers(clues);
        let is_clean = self.cells.iter().all(|&cell| grid[cell] == 0 || self.allows(&grid, cell, grid[cell]));
        if is_clean { self.count_from(&mut grid, most) } else { 0 }
    }

    fn count_from(&self, grid: &mut [u32], most: u64) -> u64 {
        let options = |cell| (1..=self.size).filter(|&number| self.allows(grid, cell, number)).collect::<Vec<_>>();
        let open = self.cells.iter().filter(|&&cell| grid[cell] == 0).map(|&cell| (cell, options(cell)));
        let Some((cell, options)) = open.min_by_key(|(_, options)| options.len()) else { return 1 };
        let mut count = 0;
        for number in options {
            grid[cell] = number;
            count += if count < most { self.count_from(grid, most - count) } else { 0 };
        }
        grid[cell] = 0;
        count
    }
}

/// Whether two cells lie in the grid with this top left cell, and share a line or a window there.
fn see_in_grid(rules: &Rules, corner: Cell, a: Cell, b: Cell) -> bool {
    let (size, has) = (rules.size(), |name| rules.names().contains(&name));
    let within = |cell: Cell| {
        let offset = |line: usize, start| line.checked_sub(start).filter(|&offset| offset < size);
        offset(cell.row(), corner.row()).zip(offset(cell.column(), corner.column()))
    };
    let (Some(a), Some(b)) = (within(a), within(b)) else { return false };
    let starts: &[usize] = match size {
        4 => &[1],
        9 => &[1, 5],
        _ => &[1, 6, 11],
    };
    let in_band =
        |x, y| starts.iter().any(|&start| [x, y].iter().all(|line| (start..start + size.isqrt()).contains(line)));
    a.0 == b.0
        || a.1 == b.1
        || has("diagonal") && (a.0 == a.1 && b.0 == b.1 || a.0 + a.1 + 1 == size && b.0 + b.1 + 1 == size)
        || has("windoku") && in_band(a.0, b.0) && in_band(a.1, b.1)
}
