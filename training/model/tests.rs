use super::*;
use star_omok::internals::omok::lines::Lines;
use star_omok::internals::search::engine::features::{FeatureTable, LineFeatures, ThreatCounts};
use star_omok::internals::search::engine::iterative_deepening::IterativeDeepening;
use star_omok::internals::search::engine::network::SCORE_SCALE;
use star_omok::internals::search::engine::{score::win_rate, simd::Portable};
use star_omok::{Position, read_game};
use std::sync::Arc;

const GAME: &str = "h8 i9 j8 i8 i7 g9 h6 k9 j9 j10 g7 f6";
const SHIPPED: &[u8] = include_bytes!("../../src/search/engine/weights/free.bin");

fn positions() -> Vec<Position> {
    read_game(GAME, None).unwrap().positions(Rule::Freestyle).skip(1).collect()
}

fn sample(position: &Position, features: &[Feature]) -> Sample {
    let laws = Rule::Freestyle.into();
    let (table, lines) = (FeatureTable::new(laws, features), Lines::new(position.board(), laws));
    let all = lines.empty_points().map(|point| table.at(&lines, point));
    let input = |(at, line_features): (usize, [LineFeatures; 4])| PointInput {
        embeddings: embeddings_of(line_features, features.len()),
        offsets: [Some(at as u8 % 36), None],
        is_candidate: at % 3 != 1,
    };
    let inputs = all.filter(|it| ThreatCounts::of(it).is_active()).enumerate().map(input).collect();
    let value = Some(ValueTarget { win_rate: 0.3, searched: -1.5 });
    Sample { mover: Some(position.turn()), inputs, value, best: Some(3) }
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let features = all_features();
    let (mut model, random) = (Model::random(&features, &mut Random::new(1)), &mut Random::new(2));
    for head in &mut model.heads {
        for weights in [head.policy.as_flattened_mut(), &mut head.spread] {
            weights.fill_with(|| random.below(200) as f32 / 1000.0 - 0.1);
        }
    }
    // The spread's loss takes the value as given. Beyond `MAX_LOG_ODDS` it has no slope in it either.
    model.heads.iter_mut().for_each(|head| head.value[HIDDEN] = -MAX_LOG_ODDS - 1.0);
    let sample = sample(&positions()[7], &features);
    let loss = |model: &Model, gradients: &mut Model| {
        let [value, spread, policy] = model.backpropagate(&sample, &mut Vec::new(), gradients);
        value + SPREAD_LOSS_WEIGHT * spread + POLICY_LOSS_WEIGHT * policy
    };
    let (mut gradients, mut unused) = (Model::zero(features.len()), Model::zero(features.len()));
    loss(&model, &mut gradients);
    let mut checked_parts = 0;
    for (part, slopes) in gradients.parts().into_iter().enumerate() {
        let mut steepest: Vec<usize> = (0..slopes.len()).filter(|&at| slopes[at] != 0.0).collect();
        steepest.sort_by(|&a, &b| slopes[b].abs().total_cmp(&slopes[a].abs()));
        checked_parts += usize::from(!steepest.is_empty());
        for &at in steepest.iter().take(8) {
            const STEP: f32 = 2e-4;
            let [above, below] = [STEP, -STEP].map(|step| {
                let mut moved = model.clone();
                moved.parts()[part][at] += step;
                loss(&moved, &mut unused)
            });
            let (measured, slope) = ((above - below) / (2.0 * STEP), slopes[at]);
            assert!(
                (measured - slope).abs() < 0.03 * slope.abs() + 1e-3,
                "{part} {at}: {measured} {slope}"
            );
        }
    }
    // The embeddings, and the six parts of the mover's head.
    assert_eq!(checked_parts, 7);
}

#[test]
fn the_quantised_network_agrees_with_the_floating_point_one() {
    let (features, random) = (all_features(), &mut Random::new(3));
    let mut model = Model::from_file(SHIPPED, features.len()).unwrap();
    assert_eq!(model.to_file(&features), SHIPPED);
    // Off the grid of the file, as weights are in training.
    model.weights().for_each(|weight| *weight += random.below(1000) as f32 / 1e6 - 5e-4);
    let network = Arc::new(Network::read(&model.to_file(&features)).unwrap());
    for position in positions() {
        let driver = IterativeDeepening::new(network.clone(), &position, 1 << 10);
        let accumulator = &driver.search.accumulator;
        let head = &network.heads[position.turn() as usize];
        let (score, spread) =
            head.value(&head.hidden(&accumulator.state().pooled, Portable), Portable);
        let (searched, spread) = (score as f32 / SCORE_SCALE as f32, spread as f32 / SCALE as f32);
        let value = Some(ValueTarget { win_rate: win_rate(score), searched });
        let sample = Sample { value, best: None, ..sample(&position, &features) };
        let [divergence, spread_loss, _] =
            model.backpropagate(&sample, &mut Vec::new(), &mut Model::zero(features.len()));
        let expected = LEAST_MISS / spread.exp() + spread;
        assert!((spread_loss - expected).abs() < 0.15, "{spread_loss} {expected} {position:?}");
        assert!(divergence < 1e-3, "{divergence} {position:?}");
    }
}

#[test]
fn weights_of_another_version_or_shape_are_refused() {
    for at in [0, 4, 8, 12, 16] {
        let mut changed = SHIPPED.to_vec();
        changed[at] ^= 1;
        assert!(Network::read(&changed).is_err(), "{at}");
    }
    assert!(Network::read(&SHIPPED[..SHIPPED.len() - 2]).is_err());
}
