//! Fits the weights to the examples, by Adam with weight decay.

use std::f32::consts::PI;
use std::thread;

use ndarray::{Array, Array1, Array2, Axis, Dimension, Zip};

use super::THREADS;
use super::examples::Example;
use super::network::{Convolution, Network, PLAN, SCORES, Sign, chances_of_signs};
use super::skins::chance::Chance;

/// In one step, for each thread.
const BATCH: usize = 64;
const FASTEST_RATE: f32 = 0.002;
const DECAY: f32 = 0.1;
/// So much of each answer is spread over all the signs, so that a skin unlike any gets no certain one.
const HEDGE: f32 = 0.005;
const WARMING_STEPS: f32 = 200.0;
const REPORT_STEPS: usize = 1000;

fn network_of(mut weight: impl FnMut(usize) -> f32) -> Network {
    let mut all = Vec::new();
    for plan in PLAN {
        let weights = Array2::from_shape_simple_fn([plan.weights(), plan.outputs], || weight(plan.weights()));
        all.push(Convolution { weights, biases: Array1::zeros(plan.outputs) });
    }
    Network(all)
}

/// How the loss grows with each weight, and how many signs and facts were got wrong.
struct Slopes {
    of_weights: Network,
    wrong: [usize; 2],
}

fn slopes(network: &Network, batch: &[&Example]) -> Slopes {
    let mut windows = Vec::new();
    let glimpses = Vec::from_iter(batch.iter().map(|example| &example.glimpse));
    let scores = network.scores(&glimpses, |own| windows.push(own));
    let mut wrong = [0; 2];
    let mut errors = Array2::zeros([batch.len(), SCORES]);
    for (row, (example, scores)) in batch.iter().zip(&scores).enumerate() {
        if let Some(sign) = example.sign {
            for (place, chance) in chances_of_signs(scores).into_iter().enumerate() {
                let is_right = Sign::ALL[place] == sign;
                errors[[row, place]] = chance - f32::from(is_right) * (1.0 - HEDGE) - HEDGE / Sign::ALL.len() as f32;
                wrong[0] += usize::from(is_right && chance < 0.5);
            }
        }
        for &(place, holds) in &example.facts {
            errors[[row, place]] = 1.0 / (1.0 + (-scores[place]).exp()) - f32::from(holds);
            wrong[1] += usize::from((scores[place] > 0.0) != holds);
        }
    }

    let mut of_weights = Vec::new();
    for (index, own) in windows.iter().enumerate().rev() {
        of_weights.insert(0, Convolution { weights: own.t().dot(&errors), biases: errors.sum_axis(Axis(0)) });
        if index == 0 {
            break;
        }
        let plan = PLAN[index];
        let of_windows = errors.dot(&network.0[index].weights.t());
        let run = plan.window * plan.channels;
        let rows = of_windows.as_slice().unwrap().chunks(run).zip(own.as_slice().unwrap().chunks(run));
        let mut of_inputs = vec![0.0; batch.len() * plan.side * plan.side * plan.channels];
        for (start, (slopes, inputs)) in plan.row_starts(of_inputs.len()).into_iter().zip(rows) {
            for ((sum, &slope), &input) in of_inputs[start..].iter_mut().zip(slopes).zip(inputs) {
                *sum += if input > 0.0 { slope } else { 0.0 };
            }
        }
        errors = Array2::from_shape_vec([of_inputs.len() / plan.channels, plan.channels], of_inputs).unwrap();
    }
    Slopes { of_weights: Network(of_weights), wrong }
}

/// `means` and `squares` are the running ones of the slopes.
fn descend<D: Dimension>(
    values: &mut Array<f32, D>,
    slopes: &Array<f32, D>,
    means: &mut Array<f32, D>,
    squares: &mut Array<f32, D>,
    rate: f32,
) {
    Zip::from(values).and(slopes).and(means).and(squares).for_each(|value, &slope, mean, square| {
        // The tiny sum keeps a dead unit's numbers from growing so small that they are slow.
        *mean += 0.1 * (slope - *mean) + 1e-20;
        *square += 0.01 * (slope * slope - *square) + 1e-20;
        *value -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *value);
    });
}

pub fn train(examples: &[Example], steps: usize) -> Network {
    let chance = &mut Chance::new(1);
    let mut network = network_of(|inputs| chance.around((6.0 / inputs as f32).sqrt()));
    let mut means = network_of(|_| 0.0);
    let mut squares = means.clone();
    let mut order: Vec<&Example> = Vec::new();
    let mut wrong = [0; 2];
    for step in 1..=steps {
        if order.len() < BATCH * THREADS as usize {
            order = examples.iter().collect();
        }
        let mut take = || order.swap_remove(chance.whole(0, order.len() as i32 - 1) as usize);
        let batches = [0; THREADS as usize].map(|_| [0; BATCH].map(|_| take()));
        let [mut first, second] = thread::scope(|scope| {
            let other = scope.spawn(|| slopes(&network, &batches[1]));
            [slopes(&network, &batches[0]), other.join().unwrap()]
        });
        let rate = FASTEST_RATE
            * (step as f32 / WARMING_STEPS).min(1.0)
            * (PI / 2.0 * step as f32 / steps as f32).cos().powi(2);
        for (index, own) in network.0.iter_mut().enumerate() {
            let slopes = &mut first.of_weights.0[index];
            slopes.weights += &second.of_weights.0[index].weights;
            slopes.biases += &second.of_weights.0[index].biases;
            let means = &mut means.0[index];
            let squares = &mut squares.0[index];
            descend(&mut own.weights, &slopes.weights, &mut means.weights, &mut squares.weights, rate);
            descend(&mut own.biases, &slopes.biases, &mut means.biases, &mut squares.biases, rate);
        }
        wrong = [0, 1].map(|kind| wrong[kind] + first.wrong[kind]);
        if step % REPORT_STEPS == 0 {
            let [signs, facts] =
                std::mem::take(&mut wrong).map(|count| 100.0 * count as f32 / (BATCH * REPORT_STEPS) as f32);
            println!("step {step}: {signs:.2} wrong signs and {facts:.2} wrong facts in 100 examples");
        }
    }
    network
}

/// As `Network::of_bytes` takes them.
pub fn as_bytes(network: &Network) -> Vec<u8> {
    let mut bytes = Vec::new();
    for own in &network.0 {
        for (weights, bias) in own.weights.columns().into_iter().zip(&own.biases) {
            let scale = weights.fold(f32::MIN_POSITIVE, |most, weight| most.max(weight.abs())) / 127.0;
            bytes.extend(bias.to_le_bytes());
            bytes.extend(scale.to_le_bytes());
            bytes.extend(weights.iter().map(|weight| (weight / scale).round() as i8 as u8));
        }
    }
    bytes
}
