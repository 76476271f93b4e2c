#![allow(warnings)]
use super::cells::{Observation, Sighting};
use super::evidence::*;
use super::*;
use crate::eval::{Label, Medium};
use crate::vision::Point;
use std::cell::RefCell;
thread_local! { pub static STASH: RefCell<Vec<(Point, Observation, Footing)>> = RefCell::new(Vec::new()); }
#[derive(Clone, Copy)]
pub struct Rec {
    pub cells: [Sighting; 81],
    pub size: f32,
    pub oriented: bool,
    pub footing: Footing,
    pub printed: crate::Grid,
    pub written: crate::Grid,
    pub medium: Medium,
    pub name: [u8; 64],
    pub truth: [(Role, Option<crate::Digit>); 81],
}
impl Rec {
    pub fn new(o: &Observation, footing: Footing, label: &Label, name: &str) -> Self {
        let mut n = [b' '; 64];
        n.iter_mut().zip(name.bytes()).for_each(|(a, b)| *a = b);
        Rec {
            cells: o.cells.clone().try_into().unwrap(),
            size: o.cell_size,
            oriented: o.oriented,
            footing,
            printed: label.printed.unwrap_or_default(),
            written: label.written,
            medium: label.medium,
            name: n,
            truth: [(Role::Nothing, None); 81],
        }
    }
    pub fn observation(&self) -> Observation {
        Observation { cells: self.cells.to_vec(), cell_size: self.size, oriented: self.oriented }
    }
    pub fn append(&self, path: &str) {
        use std::io::Write;
        let bytes = unsafe { std::slice::from_raw_parts(self as *const _ as *const u8, size_of::<Self>()) };
        std::fs::OpenOptions::new().create(true).append(true).open(path).unwrap().write_all(bytes).unwrap();
    }
    pub fn load(path: &str) -> impl Iterator<Item = Box<Self>> {
        use std::io::Read;
        let mut f = std::fs::File::open(path).unwrap();
        std::iter::from_fn(move || {
            let mut b = vec![0u8; size_of::<Self>()];
            f.read_exact(&mut b).ok()?;
            Some(Box::new(unsafe { std::ptr::read_unaligned(b.as_ptr() as *const Self) }))
        })
    }
}
pub fn dump(scan: &Scan, label: &Label, name: &str) {
    let all = STASH.take();
    let Ok(path) = std::env::var("DUMP") else { return };
    let at = mesh_of(scan).map(|m| m.centre());
    if let Some((_, o, f)) = all.iter().find(|(c, ..)| at.is_some_and(|at| (at - *c).length() < 2.0)).or(all.first()) {
        Rec::new(o, *f, label, name).append(&path)
    }
}
pub fn t(name: &'static str, default: f32) -> f32 {
    thread_local! { static C: RefCell<Vec<(&'static str, f32)>> = RefCell::new(Vec::new()); }
    C.with_borrow_mut(|c| {
        c.iter().find(|e| e.0 == name).map(|e| e.1).unwrap_or_else(|| {
            let v = std::env::var(name).map_or(default, |v| v.parse().unwrap());
            c.push((name, v));
            v
        })
    })
}
pub fn replay(rec: &Rec) -> (Scan, Vec<Belief>) {
    let evidence = Evidence::new(beliefs(&rec.observation()), rec.footing);
    let (verdict, reading) = decide::judge(&evidence);
    (from(verdict, reading), evidence.cells)
}
fn from(verdict: Verdict, reading: Reading) -> Scan {
    Scan { verdict, reading: Some(reading), mesh: None, advice: None, evidence: None }
}
