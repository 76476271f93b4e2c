//! A page as a grey PNG, which states its resolution so that it prints at the paper's size.

use png::{ColorType, Encoder, EncodingError, PixelDimensions, Unit};
use zeno::{Fill, Join, Mask, Stroke, Style, Transform};

use crate::booklet::page::{Grey, Item, Page};

const PIXELS_PER_INCH: f32 = 300.0;
const PIXELS_PER_POINT: f32 = PIXELS_PER_INCH / 72.0;

pub fn png(page: &Page) -> Result<Vec<u8>, EncodingError> {
    let [width, height] = [page.width, page.height].map(|points| (points * PIXELS_PER_POINT).round() as usize);
    let mut pixels = vec![Grey::WHITE.0; width * height];
    for (item, grey) in &page.items {
        paint(&mut pixels, width, item, *grey);
    }
    let (mut file, per_metre) = (Vec::new(), (PIXELS_PER_INCH / 0.0254).round() as u32);
    let mut encoder = Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(ColorType::Grayscale);
    encoder.set_pixel_dims(Some(PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(file)
}

fn paint(pixels: &mut [u8], width: usize, item: &Item, Grey(ink): Grey) {
    let (fill, unmoved) = (Style::Fill(Fill::NonZero), Transform::IDENTITY);
    let (path, style, transform) = match item {
        Item::Fill(path) => (path, fill, unmoved),
        Item::Stroke(path, pen) => {
            let mut stroke = Stroke::new(pen.width * PIXELS_PER_POINT);
            // Drawn at its size in pixels, since curves are flattened to a tolerance in the line's own units.
            stroke.scale(false).cap(pen.cap).join(Join::Round);
            (path, Style::Stroke(stroke), unmoved)
        }
        Item::Letter(letter, size, start) => {
            (&letter.outline, fill, Transform::scale(*size, *size).then_translate(start.x, start.y))
        }
    };
    let transform = transform.then_scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
    let (coverage, place) = Mask::new(path).style(style).transform(Some(transform)).render();
    // The margins keep all ink on the page.
    let rows = pixels.chunks_exact_mut(width).skip(place.top as usize);
    for (row, coverage) in rows.zip(coverage.chunks_exact(place.width.max(1) as usize)) {
        for (pixel, &share) in row.iter_mut().skip(place.left as usize).zip(coverage).filter(|(_, share)| **share > 0) {
            let share = u32::from(share);
            *pixel = ((u32::from(*pixel) * (255 - share) + u32::from(ink) * share + 127) / 255) as u8;
        }
    }
}
