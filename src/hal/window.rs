//! A desktop window that stands in for the glass, with the keyboard for buttons.

use std::sync::mpsc::{self, Receiver, Sender};

use minifb::{InputCallback, Key as Keyboard, Scale, WindowOptions};

use super::HalError;
use crate::ui::{Canvas, Key};

/// A window that shows a panel at twice its size. It belongs on the main thread.
pub struct Window {
    window: minifb::Window,
    pixels: Vec<u32>,
    keys: Receiver<(Keyboard, bool)>,
    quit: bool,
}

/// Passes on every movement of a key. Asking for their state would miss a quick tap.
struct Listener(Sender<(Keyboard, bool)>);

impl InputCallback for Listener {
    fn add_char(&mut self, _character: u32) {}

    fn set_key_state(&mut self, key: Keyboard, down: bool) {
        self.0.send((key, down)).ok();
    }
}

impl Window {
    /// Opens a window for a glass of this size.
    pub fn open(width: u32, height: u32) -> Result<Self, HalError> {
        let options = WindowOptions { scale: Scale::X2, ..WindowOptions::default() };
        let mut window = minifb::Window::new("sudokam", width as usize, height as usize, options).map_err(cause)?;
        let (sender, keys) = mpsc::channel();
        window.set_input_callback(Box::new(Listener(sender)));
        window.set_target_fps(60);
        Ok(Self { window, pixels: Vec::new(), keys, quit: false })
    }

    /// Shows a picture, and takes in the keyboard.
    pub fn show(&mut self, glass: &Canvas) -> Result<(), HalError> {
        self.pixels.clear();
        self.pixels.extend(glass.to_rgb().as_chunks().0.iter().map(|&[r, g, b]| u32::from_be_bytes([0, r, g, b])));
        self.window.update_with_buffer(&self.pixels, glass.width() as usize, glass.height() as usize).map_err(cause)
    }

    /// The buttons that have gone down (true) or up since the last call, in order.
    pub fn movements(&mut self) -> impl Iterator<Item = (Key, bool)> {
        self.keys.try_iter().filter_map(|(key, down)| {
            self.quit |= key == Keyboard::Q;
            Some((button(key)?, down))
        })
    }

    /// Whether the person has closed it, or pressed Q.
    pub fn closed(&self) -> bool {
        self.quit || !self.window.is_open()
    }
}

fn button(key: Keyboard) -> Option<Key> {
    Some(match key {
        Keyboard::Enter | Keyboard::NumPadEnter | Keyboard::Space => Key::Ok,
        Keyboard::Escape | Keyboard::Backspace => Key::Back,
        Keyboard::Up => Key::Up,
        Keyboard::Down => Key::Down,
        Keyboard::Left => Key::Left,
        Keyboard::Right => Key::Right,
        _ => return None,
    })
}

fn cause(error: minifb::Error) -> HalError {
    HalError::Window(format!("{error:?}"))
}
