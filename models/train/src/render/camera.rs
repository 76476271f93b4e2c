//! Photographing a sheet: light, lens, sensor and compression.

use super::sheet::wave;
use super::{Canvas, Colour, Crease, Dice, Photo, Pose, Sheet};
use sudokam::internal::vision::{Mesh, Point};

/// The edge of a shadow that falls across the page.
#[derive(Clone, Copy, Debug)]
pub struct Shadow {
    /// A place on the edge, in cells.
    pub through: Point,
    /// Points into the shadow; the edge is sharper the longer this is.
    pub inward: Point,
    /// The share of the light that it takes.
    pub depth: f32,
}

/// Everything between a sheet and its picture.
#[derive(Clone, Debug)]
pub struct Camera {
    pub width: usize,
    pub height: usize,
    pub pose: Pose,
    /// What the sheet lies on.
    pub table: Colour,
    /// The colour that white paper takes at the grid's centre.
    pub light: Colour,
    /// The light's gain for each cell across and down.
    pub falloff: Point,
    pub shadow: Option<Shadow>,
    /// The depth of the stripes in a photo of a display, 0-1.
    pub moire: f32,
    /// The standard deviation of the lens's blur, in pixels.
    pub blur: f32,
    /// How far the camera moves during the exposure, in pixels.
    pub shake: Point,
    /// The strength of the sharpening halo; 1 is strong.
    pub sharpening: f32,
    /// The standard deviation of the sensor's noise, where white is 1.
    pub noise: f32,
    /// The JPEG quality, if the picture is compressed.
    pub jpeg: Option<u8>,
}

impl Camera {
    /// A flawless picture of a centred grid, as a screenshot is.
    pub fn perfect(width: usize, height: usize, cell: f32) -> Self {
        Self {
            width,
            height,
            pose: Pose { centre: Point::new(width as f32, height as f32) * 0.5, cell, ..Pose::default() },
            table: Colour::new(0.42, 0.29, 0.19),
            light: Colour::WHITE,
            falloff: Point::default(),
            shadow: None,
            moire: 0.0,
            blur: 0.0,
            shake: Point::default(),
            sharpening: 0.0,
            noise: 0.0,
            jpeg: None,
        }
    }

    /// Any camera in any hands, with a blur of at most `blur` cells.
    pub fn random(width: usize, height: usize, cell: f32, blur: f32, dice: &mut Dice) -> Self {
        let perfect = Self::perfect(width, height, cell);
        let (level, shaken) = (dice.towards(1.05, 0.25), dice.chance(0.2));
        let blur = dice.towards(blur * 0.1, blur) * cell;
        Self {
            pose: Pose {
                centre: perfect.pose.centre + dice.offset(1.0),
                cell,
                rotation: dice.normal(3.0),
                tilt: dice.offset(9.0),
                curl: dice.sometimes(0.4, -0.4, 0.4),
                creases: (0..*dice.pick(&[0, 0, 0, 0, 1, 4])).map(|_| Crease::random(dice)).collect(),
            },
            table: Colour::tinted(dice.between(0.1, 0.8), 0.08, dice),
            light: Colour::tinted(0.93, 0.04, dice) * level,
            falloff: dice.offset(0.025),
            shadow: dice.chance(0.3).then(|| Shadow {
                through: dice.place(9.0),
                inward: dice.direction() * dice.towards(0.5, 8.0),
                depth: dice.between(0.15, 0.65),
            }),
            moire: dice.sometimes(0.1, 0.02, 0.14),
            blur: if shaken { blur / 2.0 } else { blur },
            shake: dice.direction() * if shaken { blur * 3.5 } else { 0.0 },
            sharpening: dice.sometimes(0.35, 0.2, 1.5),
            noise: dice.towards(0.003, 0.035) * level.sqrt(),
            jpeg: dice.chance(0.5).then(|| dice.between(25.0, 92.0) as u8),
            ..perfect
        }
    }

    /// The same camera with a better sensor: no moire, little noise and light compression.
    pub fn refined(self) -> Self {
        let (sharpening, jpeg) = (self.sharpening / 2.0, self.jpeg.map(|quality| quality.max(70)));
        Self { moire: 0.0, noise: self.noise * 0.35, sharpening, jpeg, ..self }
    }

    pub fn shoot(&self, sheet: &Sheet, dice: &mut Dice) -> Photo {
        let mut canvas = self.expose(sheet, dice);
        if self.blur > 0.3 {
            canvas = canvas.blurred(self.blur);
        }
        if self.shake.length() > 1.0 {
            canvas = canvas.smeared(self.shake);
        }
        if self.noise > 0.0 {
            canvas.map(|pixel| pixel + Colour::grey(dice.normal(self.noise)));
        }
        if self.sharpening > 0.0 {
            canvas = canvas.sharpened(dice.between(0.7, 1.6), self.sharpening);
        }
        Photo {
            frame: self.jpeg.map_or_else(|| canvas.to_frame(), |quality| canvas.to_frame_through_jpeg(quality)),
            mesh: Mesh::from_fn(9, |row, column| self.pose.to_frame(Point::new(column as f32, row as f32))),
        }
    }

    /// The lit sheet on its table, as a perfect lens would see it.
    fn expose(&self, sheet: &Sheet, dice: &mut Dice) -> Canvas {
        let to_page = self.pose.to_page();
        let (origin, scale) = (sheet.mesh.crossing(0, 0), sheet.mesh.cell_size());
        let stripes = dice.direction() * dice.between(0.04, 0.4);
        Canvas::from_fn(self.width, self.height, |pixel| {
            let page = to_page(pixel);
            let on_sheet = origin + page * scale;
            let colour = if sheet.canvas.contains(on_sheet) {
                sheet.canvas.sample(on_sheet)
            } else {
                self.table * (1.0 + 0.06 * wave(page.y * 2.3 + 0.6 * wave(page.x * 0.07 + page.y * 0.31)))
            };
            colour.filtered(self.light) * (self.gain(page) * (1.0 + self.moire * wave(pixel.dot(stripes))))
        })
    }

    /// How much of the light reaches a place on the page.
    fn gain(&self, at: Point) -> f32 {
        let even = (1.0 + self.falloff.dot(at - Point::new(4.5, 4.5))).clamp(0.3, 1.3);
        let shade = self.shadow.map_or(0.0, |s| s.depth * (0.5 + (at - s.through).dot(s.inward)).clamp(0.0, 1.0));
        // One side of a fold faces the lamp and the other is turned from it.
        let fold = |crease: &Crease| {
            let side = crease.side(at);
            1.0 + crease.push.length() * (side * 25.0).clamp(-1.0, 0.4) * (1.0 - side.abs() / 1.5).max(0.0)
        };
        even * (1.0 - shade) * self.pose.creases.iter().map(fold).product::<f32>()
    }
}
