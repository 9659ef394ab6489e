//! What happens to a picture on its way to us: grain, uneven light, blur, noise and JPEG.

use super::dice::Dice;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, RgbaImage, imageops};
use tiny_skia::Pixmap;

/// Streaks, as wood has.
pub fn add_grain(pixmap: &mut Pixmap, dice: &mut Dice) {
    let (depth, memory) = (dice.scale(2.0, 22.0), dice.between(0.0, 0.8));
    let mut last = 0.0;
    let streaks: Vec<f32> = (0..1024)
        .map(|_| {
            last = last * memory + dice.around(depth);
            last
        })
        .collect();
    let (lean, is_upright, width) = (dice.around(0.08), dice.chance(0.5), pixmap.width() as usize);
    for (y, row) in pixmap.data_mut().chunks_exact_mut(4 * width).enumerate() {
        for (x, pixel) in row.chunks_exact_mut(4).enumerate() {
            let (across, along) = if is_upright { (x, y) } else { (y, x) };
            let streak = streaks[(across + (100.0 + lean * along as f32) as usize) % streaks.len()];
            pixel[..3].iter_mut().for_each(|part| *part = part.saturating_add_signed(streak as i8));
        }
    }
}

pub fn wear(pixmap: Pixmap, spacing: f32, is_photo: bool, dice: &mut Dice) -> RgbaImage {
    let (width, height) = (pixmap.width(), pixmap.height());
    let mut picture = RgbaImage::from_raw(width, height, pixmap.take()).expect("both are RGBA");
    if dice.chance(if is_photo { 0.8 } else { 0.2 }) {
        picture = imageops::blur(&picture, dice.between(0.35, (0.04 * spacing).max(0.55)));
    }
    if is_photo || dice.chance(0.08) {
        let (slope, gain, haze) = (dice.shift(0.25), dice.between(0.4, 1.1), dice.scale(2.0, 60.0));
        let noise = dice.scale(1.0, 10.0);
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            let [x, y] = [x as f32 / width as f32 - 0.5, y as f32 / height as f32 - 0.5];
            let (gain, added) = (gain + slope.x * x + slope.y * y, haze + dice.around(noise));
            pixel.0[..3]
                .iter_mut()
                .for_each(|part| *part = (f32::from(*part) * gain + added) as u8);
        }
    }
    if dice.chance(0.3) {
        let (mut file, quality) = (Vec::new(), dice.between(35.0, 90.0) as u8);
        let opaque = DynamicImage::from(picture).into_rgb8();
        JpegEncoder::new_with_quality(&mut file, quality)
            .encode_image(&opaque)
            .expect("it is in memory");
        picture = image::load_from_memory(&file).expect("it was just written").into_rgba8();
    }
    picture
}
