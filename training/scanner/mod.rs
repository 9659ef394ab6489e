//! Trains the scanner's two networks, on pictures that it draws itself. See docs/scan.md.

mod canvas;
mod dice;
mod optimiser;
mod samples;
mod scene;
mod squares;
mod theme;
mod wear;

use crate::Fallible;
use dice::Dice;
use optimiser::Model;
use scene::Scene;
use star_omok::internals::random::Random;
use star_omok::internals::scan::{classifier, glyphs};
use std::{fs, path::PathBuf};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Network {
    /// Tells stones, crossings and everything else apart
    Points,
    /// Reads numbers and letters
    Glyphs,
}

#[derive(clap::Args)]
pub struct Arguments {
    network: Network,
    /// The file to write
    #[arg(long)]
    out: PathBuf,
    /// How many patches to learn from
    #[arg(long, default_value_t = 1_500_000)]
    samples: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// TrueType or OpenType files to write in
    #[arg(required = true)]
    fonts: Vec<PathBuf>,
}

/// Each layer's kernel, stride and outputs.
const POINT_LAYERS: [[usize; 3]; 5] = [[4, 2, 16], [3, 2, 48], [3, 1, 64], [3, 1, 128], [1, 1, 16]];
const GLYPH_LAYERS: [[usize; 3]; 5] = [[4, 2, 16], [3, 2, 48], [3, 1, 48], [4, 1, 128], [1, 1, 48]];
const BATCH: usize = 48;
/// Patches of one scene are alike, so many scenes are shuffled together.
const POOL: usize = 400 * BATCH;
/// Drawing a patch costs about as much as learning from it, so each is used more than once.
const PASSES: usize = 2;
const PEAK_RATE: f32 = 0.0025;

pub fn run(arguments: &Arguments) -> Fallible {
    let files = arguments.fonts.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?;
    let faces = files.iter().map(|file| ttf_parser::Face::parse(file, 0));
    let faces = faces.collect::<Result<Vec<_>, _>>()?;
    let dice = &mut Dice(Random::new(arguments.seed));
    let is_for_glyphs = arguments.network == Network::Glyphs;
    let mut model = match is_for_glyphs {
        true => Model::new(glyphs::SIDE, 1, &GLYPH_LAYERS, dice),
        false => Model::new(classifier::SIDE, classifier::CHANNELS, &POINT_LAYERS, dice),
    };
    let cut = if is_for_glyphs { samples::of_glyphs } else { samples::of_points };
    let mut seen = 0;
    while seen < arguments.samples {
        let mut pool = Vec::new();
        while pool.len() < POOL {
            cut(&Scene::new(&faces, is_for_glyphs, dice), dice, &mut pool);
        }
        let mut wrong = 0;
        for pass in 0..PASSES {
            dice.shuffle(&mut pool);
            for batch in pool.chunks_exact(BATCH) {
                let progress = seen as f32 / arguments.samples as f32;
                let rate = PEAK_RATE * (50.0 * progress + 0.01).min(1.0 - progress).max(0.005);
                let inputs: Vec<&[f32]> = batch.iter().map(|sample| &sample.input[..]).collect();
                model.learn(&inputs.concat(), rate, |index, outputs| {
                    wrong += usize::from(!batch[index].differentiate(outputs) && pass == 0);
                });
                seen += BATCH;
            }
        }
        eprintln!("{seen} patches: {:.2}% of new ones wrong", 100.0 * wrong as f32 / POOL as f32);
    }
    Ok(fs::write(&arguments.out, model.file())?)
}
