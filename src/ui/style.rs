//! The one palette and the one type scale.

use embedded_graphics::pixelcolor::Rgb565;

use super::glyphs::{Face, Font};

const fn hex(rgb: u32) -> Rgb565 {
    Rgb565::new((rgb >> 19) as u8 & 31, (rgb >> 10) as u8 & 63, (rgb >> 3) as u8 & 31)
}

// The dark surround, and what is written on it.
pub const NIGHT: Rgb565 = hex(0x10_1828);
pub const SLATE: Rgb565 = hex(0x20_2c48);
pub const MUTED: Rgb565 = hex(0xa0_b0c8);
pub const PAPER: Rgb565 = hex(0xff_ffff);
pub const SKY: Rgb565 = hex(0x78_b4ff);
pub const MINT: Rgb565 = hex(0x48_dc98);
pub const AMBER: Rgb565 = hex(0xff_c440);
pub const CORAL: Rgb565 = hex(0xff_7c70);

// The paper board, and what is written on it.
pub const TILE: Rgb565 = hex(0xe0_e4f0);
pub const RULE: Rgb565 = hex(0xb0_bcd0);
pub const GRAPHITE: Rgb565 = hex(0x40_4c68);
pub const PINE: Rgb565 = hex(0x00_5030);
pub const BLUE: Rgb565 = hex(0x10_54e0);
pub const RED: Rgb565 = hex(0xd0_2020);
pub const OCHRE: Rgb565 = hex(0xa8_6000);
pub const CREAM: Rgb565 = hex(0xff_ecb0);
pub const ICE: Rgb565 = hex(0xc8_e0ff);
pub const PENCIL: Rgb565 = hex(0x78_84a0);
pub const ORCHID: Rgb565 = hex(0xd0_90f8);
pub const LILAC: Rgb565 = hex(0xec_d8f8);
pub const BLUSH: Rgb565 = hex(0xff_d8d4);
pub const PLUM: Rgb565 = hex(0x78_2088);

/// For shaded groups of cells, the most distinct first.
pub const TINTS: [Rgb565; 16] = [
    hex(0xb8_e4c0),
    hex(0xff_c890),
    hex(0xc8_b8f8),
    hex(0x90_e4f0),
    hex(0xf8_f080),
    hex(0xff_b0d0),
    hex(0xc8_c8c8),
    hex(0xc0_e060),
    hex(0x98_b8f8),
    hex(0xd8_b898),
    hex(0x70_d0b0),
    hex(0xf0_a0f0),
    hex(0xff_a090),
    hex(0xe0_c050),
    hex(0xa0_b8b0),
    hex(0x88_f088),
];

// Sizes are heights of capitals and digits. At whole pixels their tops and feet are sharp.
pub const TINY: Font = Font::new(Face::Bold, 7);
pub const SMALL: Font = Font::new(Face::Medium, 8);
pub const BODY: Font = Font::new(Face::Medium, 10);
pub const STRONG: Font = Font::new(Face::Bold, 10);
pub const ITEM: Font = Font::new(Face::Medium, 12);
pub const HEADING: Font = Font::new(Face::Bold, 12);
pub const TITLE: Font = Font::new(Face::Bold, 14);

/// The space between the panel's edge and its text.
pub const MARGIN: i32 = 8;
