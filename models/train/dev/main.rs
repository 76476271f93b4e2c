#![allow(warnings)]
use sudokam::internal::{eval::*, scan::dev::*, scan::*};
use sudokam::*;
fn main() {
    let a: Vec<String> = std::env::args().skip(1).collect();
    let verbose = std::env::var("V").unwrap_or_default();
    let mut groups: Vec<(String, Tally)> = vec![];
    for path in &a {
        let recs: Vec<_> = Rec::load(path).collect();
        let out = sudokam_train::in_parallel(
            &recs,
            || (),
            |_, r| {
                let name = String::from_utf8_lossy(&r.name).trim().to_string();
                let label = Label { medium: r.medium, ..Label::page(r.printed, r.written) };
                let (scan, b) = replay(r);
                let t = Tally::of(&label, Some(&scan));
                let mut s = String::new();
                let bad = t.wrong + t.blamed + t.false_accusations > 0;
                if (bad && !verbose.is_empty())
                    || (verbose.len() > 1
                        && name.contains(&verbose)
                        && (t.exact == 0
                            || t.overlooked + t.invented > 0
                            || t.mistakes_found < t.mistakes
                            || (std::env::var("W").is_ok() && t.written_right < t.written)))
                {
                    s = format!(
                        "{name} {} {:?} {}\n",
                        if bad {
                            "BAD"
                        } else if t.exact == 0 {
                            "miss"
                        } else {
                            ""
                        },
                        r.footing,
                        scan.message()
                    );
                    let rd = scan.reading().unwrap();
                    let mut n = 0;
                    for c in Cell::all() {
                        let e = &b[c.index()];
                        let (role, d) = match (r.printed[c], r.written[c]) {
                            (Some(d), _) => (1, Some(d)),
                            (_, Some(d)) => (2, Some(d)),
                            _ => (0, None),
                        };
                        let pd = d.map_or(1.0, |d| e.digits[d.get() as usize - 1]);
                        let pr =
                            if r.medium != Medium::Paper && role > 0 { e.roles[1] + e.roles[2] } else { e.roles[role] };
                        if pr * pd < if role == 2 { 0.5 } else { 0.9 }
                            || (t.exact == 0 && rd.doubtful().contains(&c))
                            || (t.mistakes_found < t.mistakes && rd.doubtful().contains(&c))
                        {
                            n += 1;
                            if n > 5 {
                                continue;
                            }
                            let x = &r.cells[c.index()];
                            let o = x.opinion();
                            s += &format!(
                                "    {c} {}{} p{pd:.4} best{:?} {:.3?} ocr e{:.2} p{:.2} w{:.2} o{:.2} ink{:.2} {}{}{}{}\n",
                                ["_", "P", "W"][role],
                                d.map_or(0, |d| d.get()),
                                e.digit().map(|d| d.get()),
                                e.roles,
                                o.0[0],
                                o.printed(),
                                o.written(),
                                o.0[19],
                                x.ground.inkiness,
                                x.ink().map_or(String::new(), |i| format!(
                                    "h{:.2} w{:.2} x{:.2} y{:.2} r{:.2} b{:.2}",
                                    i.height, i.width, i.x, i.y, i.red, i.blue
                                )),
                                if x.enlarged { " enl" } else { "" },
                                if x.ground.corrected { " cor" } else { "" },
                                if x.ground.inverted { " inv" } else { "" }
                            );
                        }
                    }
                }
                (
                    name.split('/').next().unwrap().to_string(),
                    t,
                    s,
                    r.cells.iter().map(|c| c.looks[2].iter().count() + c.looks[3].iter().count()).sum::<usize>(),
                )
            },
        );
        for (g, mut t, s, large) in out {
            print!("{s}");
            t.clues_right = large;
            match groups.iter_mut().find(|x| x.0 == g) {
                Some(x) => x.1 += t,
                None => groups.push((g, t)),
            }
        }
    }
    for (g, t) in groups {
        println!(
            "{g:18} n{:4} exact {:4} right {:3} WRONG {} blamed {} | read {}/{} overl {} inv {} found {}/{} ACC {} large {:.1}",
            t.pictures,
            t.exact,
            t.right,
            t.wrong,
            t.blamed,
            t.written_right,
            t.written,
            t.overlooked,
            t.invented,
            t.mistakes_found,
            t.mistakes,
            t.false_accusations,
            t.clues_right as f32 / t.pictures as f32
        );
    }
}
