//! A stand-in for the runtime, and a person who reads the screen before pressing.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use super::scans;
use crate::app::{App, Effect, Event, Examples, Job, JobId, Outcome, Settings, Stored, large_print};
use crate::language::Language;
use crate::scan::Scan;
use crate::sudoku::{Cell, CellSet};
use crate::ui::{Board, Body, Canvas, Caption, Gesture, Key, Keys, Mark, Menu, Message, PadKey, Part, Screen, draw};
use crate::vision::Frame;

pub const WIDTHS: [u32; 2] = [240, 320];

/// Runs a journey on the keys of each supported board.
pub fn on_every_board(journey: impl Fn(Rig)) {
    let boards: [&[Key]; 4] = [&[], &[Key::Back], &[Key::Back, Key::Up, Key::Down], &Key::ALL];
    boards.into_iter().for_each(|keys| journey(Rig::new(keys.iter().copied().collect())));
}

/// Draws a screen, and fails if any text is cut off, off the panel or drawn over.
#[track_caller]
pub fn drawn(screen: &Screen, width: u32) -> Canvas {
    let mut canvas = Canvas::with_proof(width, 240);
    draw(screen, &mut canvas);
    let (cut_off, off_screen, overprinted) = (canvas.cut_off(), canvas.off_screen(), &canvas.proof().overprinted);
    // A cell has no room to keep a sum and the signs of two further rules apart, so there they may touch.
    let is_overfull = matches!(&screen.body, Body::Board(board) if {
        let has = |kind| board.drawing.marks.iter().any(|mark| mark.kind() == kind);
        !board.drawing.caged.is_empty() && has("greater") && has("sum")
    });
    let is_in_a_cell = |text: &String| text.len() <= 2;
    if cut_off + off_screen > 0 || overprinted.iter().any(|text| !(is_overfull && is_in_a_cell(text))) {
        keep(&canvas, "unfit");
        panic!(
            "{cut_off} cut off, {off_screen} pixels off screen and {overprinted:?} drawn over at {width}: {:?}",
            canvas.words()
        );
    }
    canvas
}

/// The screens that stand for this one in large print, where they differ from it.
pub fn in_large_print(screen: &Screen) -> Vec<Screen> {
    let mut large = Screen { large_print: true, ..screen.clone() };
    large_print::enlarge(&mut large);
    let words =
        large_print::explanation(screen).map(|words| Screen { body: Body::Message(words.clone()), ..large.clone() });
    let differs = large.body != screen.body || matches!(screen.body, Body::Message(_));
    differs.then_some(large).into_iter().chain(words).collect()
}

/// Fails on a text that is the same as in English, unless the language's own messages have its words.
fn assert_translated(english: &[String], translated: &[String], language: Language) {
    static OWN: LazyLock<[String; Language::ALL.len()]> = LazyLock::new(|| {
        Language::ALL.map(|language| {
            let own = language.source().lines().filter_map(|line| Some(line.split_once(['=', ']'])?.1.to_lowercase()));
            own.chain(Language::ALL.map(|other| other.name().to_lowercase())).collect()
        })
    });
    for text in translated.iter().filter(|text| english.contains(text)) {
        let mut words = text.split(|it: char| !it.is_alphabetic()).filter(|word| word.len() > 2);
        let is_own = |word: &str| OWN[language as usize].contains(&word.to_lowercase());
        assert!(words.all(is_own), "{text:?} is not in {language:?}");
    }
}

/// Saves a picture for looking at, if a folder is named.
pub fn keep(canvas: &Canvas, name: &str) {
    if let Some(folder) = std::env::var_os("SUDOKAM_SCREENS") {
        let path = Path::new(&folder).join(format!("{}-{name}.png", canvas.width()));
        image::save_buffer(path, &canvas.to_rgb(), canvas.width(), canvas.height(), image::ColorType::Rgb8).unwrap();
    }
}

pub struct Rig {
    pub app: App,
    /// The same application in each other language, given the same events.
    pub twins: Vec<(Language, App)>,
    pub keys: Keys,
    pub now: Duration,
    /// What the scanner makes of every frame.
    pub scene: Scan,
    /// What the camera sees.
    pub view: Arc<Frame>,
    pub jobs: VecDeque<(JobId, Job)>,
    /// Every effect but the jobs.
    pub effects: Vec<Effect>,
    pub presses: usize,
}

impl Rig {
    /// As a script starts: at the viewfinder, with automatic capture off.
    pub fn new(keys: Keys) -> Self {
        let app = App::new(Settings { auto_capture: false, ..Settings::default() }, keys, 1);
        let (twins, jobs, effects) = Default::default();
        let rig = Self {
            app,
            twins,
            keys,
            now: Duration::ZERO,
            scene: scans::clean(),
            view: scans::frame(),
            jobs,
            effects,
            presses: 0,
        };
        if keys == Keys::ONE { rig.in_every_language() } else { rig }
    }

    /// Gives a new rig its twins.
    pub fn in_every_language(mut self) -> Self {
        let twin = |language| (language, App::new(self.app.session.settings.clone(), self.keys, 1));
        self.twins = Language::ALL.into_iter().skip(1).map(twin).collect();
        self
    }

    /// A fresh start with the files that this one has saved.
    pub fn after_power_cut(&self) -> Self {
        let mut rig = Self::new(self.keys);
        rig.app.settings_mut().kiosk = self.app.session.settings.kiosk.clone();
        for file in Stored::ALL {
            let last = self.effects.iter().rev().find_map(|effect| match effect {
                Effect::Save(saved, text) if *saved == file => Some(text),
                _ => None,
            });
            last.into_iter().for_each(|text| rig.send(Event::Loaded(file, text.clone().into_bytes())));
        }
        rig
    }

    pub fn send(&mut self, event: Event) {
        for (language, twin) in &mut self.twins {
            *twin.settings_mut() = Settings { language: *language, ..self.app.settings_mut().clone() };
            twin.update(event.clone(), self.now);
        }
        for effect in self.app.update(event, self.now) {
            match effect {
                Effect::Start(id, job) => self.jobs.push_back((id, job)),
                other => self.effects.push(other),
            }
        }
        assert!(self.app.next_tick().is_none_or(|tick| tick > self.now), "the runtime would spin");
    }

    /// Lets time pass, with a tick whenever one is wanted.
    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(tick) = self.app.next_tick().filter(|&tick| tick <= end) {
            self.now = tick;
            self.send(Event::Tick);
        }
        self.now = end;
    }

    /// Answers every job.
    pub fn work(&mut self) {
        while let Some((id, job)) = self.jobs.pop_front() {
            let outcome = match job {
                Job::Aim(_) => Outcome::Aim(scans::aim(&self.scene)),
                Job::Watch(_) | Job::Scan(_) => Outcome::Scan(Box::new(self.scene.clone())),
                Job::Generate(recipe) => Outcome::Puzzle(recipe.make()),
                Job::Hint(position) => Outcome::Hint(position.next_steps()),
                Job::Explain(position, cell) => Outcome::Explanation(Box::new(position.explain(cell))),
                Job::Examples(technique) => Outcome::Examples(Examples::find(technique).map(Box::new)),
            };
            self.send(Event::Done(id, outcome));
        }
    }

    pub fn frame(&mut self) {
        self.send(Event::Frame { frame: self.view.clone(), taken: self.now });
    }

    /// Shows the camera a scene for some frames, at 15 a second.
    pub fn film(&mut self, scene: Scan, frames: usize) {
        self.scene = scene;
        for _ in 0..frames {
            self.wait(67);
            self.frame();
            self.work();
        }
    }

    /// Presses the button at the viewfinder.
    pub fn scan(&mut self, scene: Scan) {
        self.run("press ok");
        self.film(scene, 1);
        self.check();
    }

    /// Runs `press KEY` and `hold KEY` steps, checking each screen.
    pub fn run(&mut self, script: &str) {
        for step in script.split("; ") {
            let (verb, key) = step.split_once(' ').unwrap();
            self.key(key.parse().unwrap(), if verb == "hold" { Gesture::Hold } else { Gesture::Press });
            self.check();
        }
    }

    pub fn key(&mut self, key: Key, gesture: Gesture) {
        assert!(self.keys.has(key), "this board has no {key} key");
        self.presses += 1;
        self.send(Event::Key(key, gesture));
    }

    fn check(&self) {
        self.look(|_, _| {});
    }

    /// Checks the screen, and keeps it for looking at.
    pub fn see(&self, name: &str) {
        self.look(|canvas, language| keep(canvas, &format!("{name}-{}", language.code())));
    }

    fn look(&self, seen: impl Fn(&Canvas, Language)) {
        let screen = self.app.screen();
        for width in WIDTHS {
            let original = drawn(&screen, width);
            seen(&original, screen.language);
            in_large_print(&screen).iter().for_each(|large| drop(drawn(large, width)));
            for (language, twin) in self.twins.iter().filter(|_| screen.language == Language::English) {
                let screen = twin.screen();
                let translated = drawn(&screen, width);
                seen(&translated, *language);
                in_large_print(&screen).iter().for_each(|large| drop(drawn(large, width)));
                assert_translated(original.words(), translated.words(), screen.language);
            }
        }
    }

    /// Steps on with an arrow, or with the button where there is none, until the screen satisfies `arrived`.
    #[track_caller]
    fn step_until(&mut self, arrow: Key, arrived: impl Fn(&Self) -> bool) {
        let key = [arrow, Key::Down].into_iter().find(|&key| self.keys.has(key)).unwrap_or(Key::Ok);
        for _ in 0..40 {
            if arrived(self) {
                return self.check();
            }
            self.key(key, Gesture::Press);
        }
        panic!("never arrived: {:?}", self.app.screen());
    }

    /// Does what the labels offer under this name: by a press if it can, and else by a hold.
    #[track_caller]
    pub fn act(&mut self, label: &str) {
        let labels = self.app.screen().labels.unwrap();
        assert!(labels.press == label || labels.hold == label, "no {label:?} in {labels:?}");
        self.run(if labels.press == label { "press ok" } else { "hold ok" });
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.step_until(Key::Down, |rig| rig.menu().items[rig.menu().selected].label == label);
        self.act("Choose");
    }

    pub fn pick(&mut self, cell: Cell) {
        let all = self.board().cells();
        let selected = |rig: &Self, cell| {
            let board = rig.board();
            let framed: Vec<Cell> = all.clone().filter(|&cell| board[cell].focus).collect();
            framed == [cell] || board[cell].mark == Some(Mark::Cursor)
        };
        let framed = |rig: &Self| -> CellSet {
            let board = rig.board();
            board.cells().filter(|&cell| board[cell].focus).collect()
        };
        let drawing = self.board().drawing;
        let grid = Part::holding(cell, &drawing).filter(|_| drawing.grids.len() > 1).map(Part::cells);
        if self.keys == Keys::ALL {
            self.run("press down; press up");
            // A samurai's seventh column has a cell in every row.
            if grid.is_some() {
                self.step_until(Key::Right, |rig| framed(rig).head().column() == 6);
            }
            self.step_until(Key::Down, |rig| all.clone().any(|at| at.row() == cell.row() && selected(rig, at)));
        } else {
            let row: CellSet =
                grid.unwrap_or(drawing.shape.cells()).iter().filter(|at| at.row() == cell.row()).collect();
            // Past the last row the selection is dropped, and the grid has to be chosen again.
            for _ in (0..2).filter(|_| grid.is_some()) {
                self.step_until(Key::Down, |rig| Some(framed(rig)) == grid);
                self.act("Pick");
                self.step_until(Key::Down, |rig| framed(rig) == row || framed(rig).is_empty());
                if framed(self) == row {
                    break;
                }
            }
            self.step_until(Key::Down, |rig| framed(rig) == row);
            self.act("Pick");
        }
        self.step_until(Key::Right, |rig| selected(rig, cell));
        self.act("Enter");
    }

    pub fn type_key(&mut self, key: PadKey) {
        self.step_until(Key::Right, |rig| rig.board().caption == Caption::Pad(key));
        self.act("Choose");
    }

    #[track_caller]
    pub fn board(&self) -> Board {
        match self.app.screen().body {
            Body::Board(board) => *board,
            other => panic!("not a board: {other:?}"),
        }
    }

    #[track_caller]
    pub fn menu(&self) -> Menu {
        match self.app.screen().body {
            Body::Menu(menu) => menu,
            Body::Doubt(doubt) => doubt.menu,
            other => panic!("not a menu: {other:?}"),
        }
    }

    /// The words of a message, of a board's caption or of the viewfinder's advice.
    #[track_caller]
    pub fn words(&self) -> Message {
        match self.app.screen().body {
            Body::Message(message) => message,
            Body::Viewfinder(view) => Message::new(view.icon, view.advice, ""),
            _ => match self.board().caption {
                Caption::Aside(message) | Caption::Headline(message) | Caption::Explained(message) => message,
                Caption::Pad(_) => panic!("the pad has no words"),
            },
        }
    }

    pub fn items(&self) -> Vec<String> {
        self.menu().items.into_iter().map(|item| item.label).collect()
    }

    pub fn name(&self) -> &'static str {
        self.app.screen().name()
    }

    pub fn marked(&self, mark: Mark) -> Vec<Cell> {
        let board = self.board();
        board.cells().filter(|&cell| board[cell].mark == Some(mark)).collect()
    }

    pub fn count(&self, wanted: impl Fn(&Effect) -> bool) -> usize {
        self.effects.iter().filter(|effect| wanted(effect)).count()
    }
}
