mod common;

use perceptron_lab_core::Cause;
use perceptron_lab_core::network::Activation::{self, *};
use perceptron_lab_core::network::{Design, Loss, Network, Optimizer, Precision, Training};
use perceptron_lab_core::random::Random;
use proptest::prelude::*;

fn flat(network: &Network) -> Vec<f64> {
    network.weights().concat().concat()
}

fn numbers(count: usize, seed: u32) -> Vec<f64> {
    let mut random = Random::new(seed);
    (0..count).map(|_| random.between(0.0, 1.0)).collect()
}

fn with_data(design: Design, rows: usize, seed: u32) -> Network {
    let (inputs, targets) = (numbers(rows * design.inputs(), seed), numbers(rows * design.outputs(), !seed));
    let mut network = Network::new(design, seed).unwrap();
    network.set_data(&inputs, &targets).unwrap();
    network
}

fn exact(layers: &[usize]) -> Design {
    Design { precision: Precision::F64, ..Design::new(layers) }
}

fn assert_close(found: &[f64], expected: &[f64], tolerance: f64) {
    assert_eq!(found.len(), expected.len());
    for (a, b) in found.iter().zip(expected) {
        assert!((a - b).abs() <= tolerance * (1.0 + b.abs()), "{a} is not {b}");
    }
}

/// The textbook forward pass, a neuron at a time.
fn plain_forward(network: &Network, row: &[f64]) -> Vec<f64> {
    let design = network.design();
    network.weights().iter().zip(design.activations()).fold(row.to_vec(), |inputs, (layer, activation)| {
        let sum = |weights: &Vec<f64>| {
            weights.iter().zip(inputs.iter().chain([&design.bias_input])).map(|(w, x)| w * x).sum::<f64>()
        };
        let output = |v: f64| match activation {
            Sigmoid => 1.0 / (1.0 + (-design.slope * v).exp()),
            Tanh => v.tanh(),
            Relu => v.max(0.0),
            Softmax => v.exp() / layer.iter().map(|weights| sum(weights).exp()).sum::<f64>(),
            _ => v,
        };
        layer.iter().map(sum).map(output).collect()
    })
}

fn designs() -> impl Strategy<Value = Design> {
    let hidden =
        prop::collection::vec((1..11usize, prop::sample::select(vec![Sigmoid, Tanh, Relu, Linear])), 0..3);
    let (squared, entropy) = (Loss::Squared, Loss::CrossEntropy);
    let ends = vec![
        (Sigmoid, squared),
        (Tanh, squared),
        (Relu, squared),
        (Linear, squared),
        (Softmax, squared),
        (Sigmoid, entropy),
        (Softmax, entropy),
    ];
    (1..10usize, hidden, 1..10usize, prop::sample::select(ends), 0.5..3.0, any::<bool>()).prop_map(
        |(inputs, hidden, outputs, (output, loss), slope, negative)| {
            let (widths, hidden): (Vec<usize>, Vec<Activation>) = hidden.into_iter().unzip();
            let layers = [&[inputs], &widths[..], &[outputs + usize::from(output == Softmax)]].concat();
            Design {
                hidden,
                output,
                loss,
                slope,
                bias_input: if negative { -1.0 } else { 1.0 },
                ..exact(&layers)
            }
        },
    )
}

fn trainings() -> Vec<Training> {
    let sgd = Training::default();
    vec![
        sgd,
        Training { batch: 1, momentum: 0.9, ..sgd },
        Training { batch: 100, momentum: 0.5, l1: 1e-3, l2: 1e-2, ..sgd },
        Training { optimizer: Optimizer::Adam, rate: 0.01, ..sgd },
    ]
}

proptest! {
    #![proptest_config(common::seeded(150))]

    #[test]
    fn predictions_match_the_textbook(design in designs(), rows in 1..140usize, seed: u32) {
        for (precision, tolerance) in [(Precision::F64, 1e-13), (Precision::F32, 1e-5)] {
            let mut network = Network::new(Design { precision, ..design.clone() }, seed).unwrap();
            let inputs = numbers(rows * design.inputs(), seed);
            let expected: Vec<f64> = inputs.chunks(design.inputs()).flat_map(|row| plain_forward(&network, row)).collect();
            assert_close(&network.predict(&inputs).unwrap(), &expected, tolerance);
        }
    }

    #[test]
    fn a_row_gets_the_same_answer_alone_as_among_many(design in designs(), seed: u32) {
        let mut network = Network::new(Design { precision: Precision::F32, ..design.clone() }, seed).unwrap();
        let inputs = numbers(70 * design.inputs(), seed);
        let alone: Vec<f64> = inputs.chunks(design.inputs()).flat_map(|row| network.predict(row).unwrap()).collect();
        prop_assert_eq!(network.predict(&inputs).unwrap(), alone);
    }

    #[test]
    fn seeds_trained_together_end_as_each_does_alone(
        design in designs(), rows in 1..12usize, batch in 1..5u32, shuffle: bool,
        optimizer in prop::sample::select(vec![Optimizer::Sgd, Optimizer::Adam]),
        rate in prop::sample::select(vec![0.1, 0.5, 1e4]), momentum in prop::sample::select(vec![0.0, 0.9]),
    ) {
        let design = Design { precision: Precision::F32, ..design };
        let training = Training { optimizer, rate, momentum, batch, shuffle, ..Training::DEFAULT };
        let (inputs, targets) = (numbers(rows * design.inputs(), 1), vec![1.0 / design.outputs() as f64; rows * design.outputs()]);
        let seeded = |seed| {
            let mut network = Network::new(design.clone(), seed).unwrap();
            network.set_data(&inputs, &targets).unwrap();
            network
        };
        let seeds: Vec<u32> = (1..=23).collect();
        let together = seeded(0).train_seeds(&seeds, &training, 3);
        prop_assert_eq!(together.len(), seeds.len());
        for (trained, seed) in together.into_iter().zip(seeds) {
            let ((network, outcome), mut alone) = (trained.unwrap(), seeded(seed));
            prop_assert_eq!(outcome, alone.train(&training, 3).unwrap());
            prop_assert_eq!(network.snapshot(), alone.snapshot());
        }
    }

    #[test]
    fn gradients_match_finite_differences(design in designs(), rows in 1..8usize, seed: u32) {
        let mut network = with_data(design.clone(), rows, seed);
        let (weights, gradient) = (flat(&network), network.gradient().unwrap().concat().concat());
        let mut loss_at = |at: usize, shift: f64| {
            let mut shifted = weights.clone();
            shifted[at] += shift;
            network.set_weights(&design.nest(&shifted)).unwrap();
            network.loss().unwrap()
        };
        let differences: Vec<f64> = (0..weights.len()).map(|at| (loss_at(at, 1e-6) - loss_at(at, -1e-6)) / 2e-6).collect();
        assert_close(&gradient, &differences, 1e-7);
        let mut single = with_data(Design { precision: Precision::F32, ..design }, rows, seed);
        assert_close(&single.gradient().unwrap().concat().concat(), &differences, 1e-4);
    }

    #[test]
    fn an_epoch_is_a_mean_gradient_step_for_each_batch_even_a_short_one(
        design in designs(), rows in 1..150usize, batch in 1..90u32, momentum in prop::sample::select(vec![0.0, 0.5]), learn_bias: bool,
    ) {
        let design = Design { learn_bias, ..design };
        let mut network = with_data(design.clone(), rows, 5);
        let mut by_hand = network.clone();
        network.train(&Training { batch, momentum, rate: 0.01, shuffle: false, ..Training::default() }, 1).unwrap();
        let (inputs, targets) = (numbers(rows * design.inputs(), 5), numbers(rows * design.outputs(), !5));
        let mut step = vec![0.0; design.weight_count()];
        for (inputs, targets) in inputs.chunks(batch as usize * design.inputs()).zip(targets.chunks(batch as usize * design.outputs())) {
            by_hand.set_data(inputs, targets).unwrap();
            step = step.iter().zip(by_hand.gradient().unwrap().concat().concat()).map(|(last, g)| momentum * last - 0.01 * g).collect();
            by_hand.set_weights(&design.nest(&flat(&by_hand).iter().zip(&step).map(|(w, dw)| w + dw).collect::<Vec<_>>())).unwrap();
        }
        assert_close(&flat(&network), &flat(&by_hand), 1e-11);
    }
}

#[test]
fn activations_have_their_known_values() {
    assert_eq!(
        [Step, Sign, Relu, Linear].map(|activation| activation.evaluate(0.0, 1.0).0),
        [1.0, 1.0, 0.0, 0.0]
    );
    assert_eq!(
        [Step, Sign, Relu, Linear].map(|activation| activation.evaluate(-2.0, 1.0)),
        [(0.0, 0.0), (-1.0, 0.0), (0.0, 0.0), (-2.0, 1.0)]
    );
    assert_eq!(Sigmoid.evaluate(0.0, 10.0), (0.5, 2.5));
    assert_close(&<[f64; 2]>::from(Sigmoid.evaluate(3f64.ln(), 1.0)), &[0.75, 0.1875], 1e-15);
    assert_close(&<[f64; 2]>::from(Tanh.evaluate(2f64.ln(), 1.0)), &[0.6, 0.64], 1e-15);
}

#[test]
fn cross_entropy_has_its_known_values_and_stays_finite_when_sure_and_wrong() {
    let loss = |output: Activation, bias: f64, targets: [f64; 2]| {
        let mut network =
            Network::new(Design { output, loss: Loss::CrossEntropy, ..Design::new(&[1, 2]) }, 1).unwrap();
        network.set_weights(&vec![vec![vec![0.0, bias], vec![0.0, 0.0]]]).unwrap();
        network.set_data(&[0.0], &targets).unwrap();
        network.loss().unwrap()
    };
    let found = [
        loss(Softmax, 3f64.ln(), [0.0, 1.0]),
        loss(Sigmoid, 3f64.ln(), [0.0, 1.0]),
        loss(Softmax, 500.0, [0.0, 1.0]),
    ];
    assert_close(&found, &[4f64.ln(), 8f64.ln(), 500.0], 1e-7);
}

#[test]
fn stepping_and_resuming_from_a_snapshot_equal_one_run() {
    for training in trainings() {
        let mut whole = with_data(Design::new(&[3, 5, 2]), 131, 9);
        let mut stepped = whole.clone();
        let outcome = whole.train(&training, 100).unwrap();
        for _ in 0..100 {
            let saved = serde_json::to_string(&stepped.snapshot()).unwrap();
            stepped = with_data(Design::new(&[3, 5, 2]), 131, 9);
            stepped.restore(&serde_json::from_str(&saved).unwrap()).unwrap();
            stepped.train(&training, 1).unwrap();
        }
        assert_eq!(
            (stepped.snapshot(), stepped.loss().unwrap()),
            (whole.snapshot(), outcome.loss),
            "{training:?}"
        );
    }
}

#[test]
fn the_first_step_of_adam_is_the_rate() {
    let mut network = with_data(exact(&[2, 3, 1]), 4, 2);
    let (before, gradient) = (flat(&network), network.gradient().unwrap().concat().concat());
    network.train(&Training { optimizer: Optimizer::Adam, rate: 0.05, ..Training::default() }, 1).unwrap();
    assert_close(
        &flat(&network),
        &before.iter().zip(gradient).map(|(w, g)| w - 0.05 * g.signum()).collect::<Vec<_>>(),
        1e-5,
    );
}

#[test]
fn penalties_shrink_weights_and_spare_the_bias() {
    let mut network = Network::new(Design { output: Linear, ..exact(&[2, 1]) }, 1).unwrap();
    network.set_weights(&vec![vec![vec![2.0, -4.0, 3.0]]]).unwrap();
    network.set_data(&[0.0, 0.0], &[3.0]).unwrap();
    network.train(&Training { rate: 0.5, l1: 0.25, l2: 0.5, ..Training::default() }, 1).unwrap();
    assert_eq!(flat(&network), [1.375, -2.875, 3.0]);
}

#[test]
fn a_diverging_run_stops_at_the_last_finite_weights() {
    for (precision, rate) in [(Precision::F32, 3.0), (Precision::F32, 1e12), (Precision::F64, 50.0)] {
        let training = Training { rate, ..Training::default() };
        let mut whole = with_data(
            Design { hidden: vec![Linear], output: Linear, precision, ..Design::new(&[2, 4, 1]) },
            8,
            3,
        );
        let mut stepped = whole.clone();
        let outcome = whole.train(&training, 100_000).unwrap();
        assert!(outcome.diverged && outcome.loss.is_finite() && flat(&whole).iter().all(|w| w.is_finite()));
        assert_eq!((0..).find(|_| stepped.train(&training, 1).unwrap().diverged), Some(outcome.epochs));
        assert_eq!(stepped.snapshot(), whole.snapshot());
    }
}

#[test]
fn a_constant_column_trains() {
    let mut network = Network::new(Design::new(&[2, 3, 1]), 1).unwrap();
    network.set_data(&[1.0, 0.0, 1.0, 1.0], &[0.0, 1.0]).unwrap();
    assert!(network.train(&Training { rate: 1.0, ..Training::default() }, 1000).unwrap().loss < 1e-3);
}

#[test]
fn lobos_equal_hidden_units_stay_equal_and_stall() {
    let mut network =
        Network::new(Design { hidden: vec![Sigmoid], bias_input: -1.0, ..exact(&[2, 2, 2]) }, 1).unwrap();
    network.set_weights(&vec![vec![vec![1.0, 0.0, 0.0]; 2], vec![vec![0.0; 3]; 2]]).unwrap();
    network
        .set_data(&[0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0], &[1.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 0.0])
        .unwrap();
    let loss = network
        .train(&Training { rate: 0.5, batch: 1, shuffle: false, ..Training::default() }, 20_000)
        .unwrap()
        .loss;
    assert_eq!(network.weights()[0][0], network.weights()[0][1]);
    assert!((loss - 1.0 / 12.0).abs() < 0.005, "{loss}");
}

#[test]
fn gradients_through_a_step_are_explained_not_attempted() {
    let mut network = with_data(Design { hidden: vec![Step], ..Design::new(&[2, 2, 1]) }, 4, 1);
    assert_eq!(network.train(&Training::default(), 1).unwrap_err(), Cause::NoGradient.at("activation"));
}
