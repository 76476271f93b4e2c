//! An ST7789 or ILI9341, from the bytes in to its pixel memory.
//!
//! A real controller cannot complain: it ignores a bad command or shows garbage. This one refuses.

use std::time::Duration;

use crate::hal::{Controller, PanelSpec};

const COLUMNS: u16 = PanelSpec::WIDTH;
const ROWS: u16 = PanelSpec::MEMORY_ROWS;

// Commands, by their names in the data sheets.
const NOP: u8 = 0x00;
const SWRESET: u8 = 0x01;
const SLPIN: u8 = 0x10;
const SLPOUT: u8 = 0x11;
const NORON: u8 = 0x13;
const INVOFF: u8 = 0x20;
const INVON: u8 = 0x21;
const DISPOFF: u8 = 0x28;
const DISPON: u8 = 0x29;
const CASET: u8 = 0x2a;
const RASET: u8 = 0x2b;
const RAMWR: u8 = 0x2c;
const MADCTL: u8 = 0x36;
const COLMOD: u8 = 0x3a;
const INVTR: u8 = 0xb4;

// The bits of MADCTL.
const FLIP_ROWS: u8 = 0x80;
const FLIP_COLUMNS: u8 = 0x40;
const SWAP_AXES: u8 = 0x20;
const BGR: u8 = 0x08;

/// The pause needed after a reset, or a change of sleep, before any command.
const SETTLE: Duration = Duration::from_millis(5);
/// The pause needed after a reset before waking.
const RESET_TO_WAKE: Duration = Duration::from_millis(120);

pub struct Emulator {
    model: Controller,
    /// RGB565, row by row. A reset leaves it as it is.
    memory: Vec<u16>,
    registers: Registers,
    in_reset: bool,
}

/// Everything that a reset clears.
#[derive(Default)]
struct Registers {
    awake: bool,
    display_on: bool,
    inverted: bool,
    sixteen_bit: bool,
    address_mode: u8,
    /// The window that pixels fill: first and last, inclusive, before flips and swap.
    columns: (u16, u16),
    rows: (u16, u16),
    /// The column and row of the next pixel.
    cursor: (u16, u16),
    command: u8,
    /// The command's arguments so far, or the first half of a pixel.
    pending: Vec<u8>,
    since_reset: Duration,
    since_change: Duration,
}

impl Emulator {
    pub fn new(model: Controller) -> Self {
        // Memory powers up as noise, which shows up any pixel that is never drawn.
        let mut noise = fastrand::Rng::with_seed(1);
        let memory = (0..usize::from(COLUMNS) * usize::from(ROWS)).map(|_| noise.u16(..)).collect();
        let registers = Registers { since_reset: RESET_TO_WAKE, since_change: SETTLE, ..Registers::default() };
        Self { model, memory, registers, in_reset: false }
    }

    pub fn pass(&mut self, time: Duration) {
        self.registers.since_reset += time;
        self.registers.since_change += time;
    }

    pub fn hold_in_reset(&mut self, held: bool) {
        if held || self.in_reset {
            self.registers = Registers::default();
        }
        self.in_reset = held;
    }

    /// Takes a byte sent with DC low. It breaks off any command that is under way.
    pub fn command(&mut self, command: u8) -> Result<(), String> {
        let registers = &mut self.registers;
        // A reset is always heard, so that a driver can start again after any failure.
        if self.in_reset || (registers.since_change < SETTLE && command != SWRESET) {
            return Err(format!("command {command:#04x} came before the controller was ready"));
        }
        registers.command = command;
        registers.pending.clear();
        match command {
            SWRESET => *registers = Registers::default(),
            SLPOUT if registers.since_reset < RESET_TO_WAKE => return Err("woken too soon after a reset".into()),
            SLPIN | SLPOUT => (registers.awake, registers.since_change) = (command == SLPOUT, Duration::ZERO),
            INVOFF | INVON => registers.inverted = command == INVON,
            DISPOFF | DISPON => registers.display_on = command == DISPON,
            RAMWR if !registers.sixteen_bit => return Err("pixels came before their format was set".into()),
            RAMWR => {
                let (across, down) =
                    if registers.address_mode & SWAP_AXES == 0 { (COLUMNS, ROWS) } else { (ROWS, COLUMNS) };
                let fits = |(first, last): (u16, u16), size: u16| first <= last && last < size;
                if !fits(registers.columns, across) || !fits(registers.rows, down) {
                    registers.command = NOP;
                    return Err(format!(
                        "columns {:?} and rows {:?} are not in memory",
                        registers.columns, registers.rows
                    ));
                }
                registers.cursor = (registers.columns.0, registers.rows.0);
            }
            NOP | NORON | CASET | RASET | MADCTL | COLMOD => {}
            INVTR if self.model == Controller::Ili9341 => {}
            _ => return Err(format!("the {:?} has no command {command:#04x}", self.model)),
        }
        Ok(())
    }

    /// Takes bytes sent with DC high.
    pub fn data(&mut self, mut bytes: &[u8]) -> Result<(), String> {
        if self.registers.command != RAMWR {
            return bytes.iter().try_for_each(|&byte| self.argument(byte));
        }
        if let (&[high], [low, rest @ ..]) = (self.registers.pending.as_slice(), bytes) {
            self.registers.pending.clear();
            self.pixel([high, *low])?;
            bytes = rest;
        }
        let (pixels, half) = bytes.as_chunks();
        self.registers.pending.extend_from_slice(half);
        pixels.iter().try_for_each(|&pixel| self.pixel(pixel))
    }

    fn argument(&mut self, byte: u8) -> Result<(), String> {
        let registers = &mut self.registers;
        registers.pending.push(byte);
        let span = |a, b, c, d| (u16::from_be_bytes([a, b]), u16::from_be_bytes([c, d]));
        match (registers.command, registers.pending.as_slice()) {
            (CASET, &[a, b, c, d]) => registers.columns = span(a, b, c, d),
            (RASET, &[a, b, c, d]) => registers.rows = span(a, b, c, d),
            (CASET | RASET, [_] | [_, _] | [_, _, _]) | (INVTR, [_]) => {}
            (MADCTL, &[mode]) => registers.address_mode = mode,
            (COLMOD, &[format]) => registers.sixteen_bit = format & 0x07 == 0x05,
            (command, _) => return Err(format!("too many arguments for command {command:#04x}")),
        }
        Ok(())
    }

    fn pixel(&mut self, bytes: [u8; 2]) -> Result<(), String> {
        let Registers { cursor: (column, row), columns, rows, address_mode: mode, .. } = self.registers;
        if row > rows.1 {
            return Err("more pixels than the window holds".into());
        }
        self.registers.cursor = if column < columns.1 { (column + 1, row) } else { (columns.0, row + 1) };
        let (x, y) = if mode & SWAP_AXES == 0 { (column, row) } else { (row, column) };
        let x = if mode & FLIP_COLUMNS == 0 { x } else { COLUMNS - 1 - x };
        let y = if mode & FLIP_ROWS == 0 { y } else { ROWS - 1 - y };
        self.memory[usize::from(y) * usize::from(COLUMNS) + usize::from(x)] = u16::from_be_bytes(bytes);
        Ok(())
    }

    /// Whether it is driving the glass.
    pub fn showing(&self) -> bool {
        self.registers.awake && self.registers.display_on
    }

    /// The RGB565 colour that a place in memory gives on this glass.
    pub fn colour(&self, x: u16, y: u16, glass: &PanelSpec) -> u16 {
        let mut colour = self.memory[usize::from(y) * usize::from(COLUMNS) + usize::from(x)];
        if self.registers.inverted != glass.inverted {
            colour = !colour;
        }
        if (self.registers.address_mode & BGR != 0) != glass.bgr {
            colour = (colour << 11) | (colour & 0x07e0) | (colour >> 11);
        }
        colour
    }
}
