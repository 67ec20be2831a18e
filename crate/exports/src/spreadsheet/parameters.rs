//! The top of the sheet: the weights and everything else that the examples' formulas read.

use super::grid::{Grid, Place, Style, Value};
use crate::layers::{Layer, choices};
use perceptron_lab_core::model::{Feature, Model, Target};
use perceptron_lab_core::network::Activation;

/// Where each parameter is. A list, such as a neuron's weights or a mean and a spread, runs to the right.
#[derive(Default)]
pub struct Parameters {
    pub bias_input: Place,
    pub slope: Place,
    /// By layer and neuron.
    pub weights: Vec<Vec<Place>>,
    /// By feature. None where there is no scaling.
    pub scales: Vec<Option<Place>>,
    /// By column. None for numbers.
    pub levels: Vec<Option<Place>>,
    /// By target: its labels, or its mean and spread. None for an output that is used as it is.
    pub targets: Vec<Option<Place>>,
}

/// Such as x₃. Neurons are numbered on from one layer to the next.
pub fn symbol(letter: char, index: usize) -> String {
    crate::indexed(&letter.to_string(), index + 1)
}

/// Rows under a title, which is written only if there are any.
struct Section<'a>(Option<&'a str>);

impl Section<'_> {
    fn row(&mut self, grid: &mut Grid, name: &str, numbers: &[f64], texts: &[&str]) -> Place {
        if let Some(title) = self.0.take() {
            grid.section(title);
        }
        grid.heading(name);
        let first = grid.next;
        for &number in numbers {
            grid.editable(number);
        }
        for text in texts {
            grid.put(Style::EditableText, Value::Text(text));
        }
        grid.end_row();
        first
    }

    fn scale(&mut self, grid: &mut Grid, name: &str, mean: f64, spread: f64) -> Option<Place> {
        ((mean, spread) != (0.0, 1.0)).then(|| self.row(grid, name, &[mean, spread], &[]))
    }
}

impl Parameters {
    pub fn write(grid: &mut Grid, model: &Model, layers: &[Layer]) -> Self {
        let mut places = Self::default();
        let (design, mut constants) = (model.network.design(), Section(Some("Constants")));
        places.bias_input = constants.row(grid, "bias input", &[design.bias_input], &[]);
        if layers.iter().any(|layer| layer.activation == Activation::Sigmoid) {
            places.slope = constants.row(grid, "sigmoid slope", &[design.slope], &[]);
        }
        places.write_weights(grid, model, layers);
        places.write_inputs(grid, model);
        places.write_targets(grid, model);
        places
    }

    fn write_weights(&mut self, grid: &mut Grid, model: &Model, layers: &[Layer]) {
        let mut first = 0;
        for (at, layer) in layers.iter().enumerate() {
            let tie = match (layer.tie_margin(), model.fires_on_tie) {
                (None, _) => "",
                (_, true) => ", fires if v ≥ 0",
                (_, false) => ", fires if v > 0",
            };
            grid.section(&format!("Weights of layer {} ({}{tie})", at + 1, layer.activation_name()));
            grid.heading("to \\ from");
            for input in 0..layer.inputs() {
                grid.heading(&if at == 0 {
                    symbol('x', input)
                } else {
                    symbol('y', first - layer.inputs() + input)
                });
            }
            grid.heading("bias");
            grid.end_row();
            let row = |(neuron, weights): (usize, &Vec<f64>)| {
                Section(None).row(grid, &symbol('v', first + neuron), weights, &[])
            };
            self.weights.push(layer.neurons.iter().enumerate().map(row).collect());
            first += layer.neurons.len();
        }
    }

    fn write_inputs(&mut self, grid: &mut Grid, model: &Model) {
        let mut scaling = Section(Some("Mean and spread of inputs: x = (input − mean) / spread"));
        for &feature in &model.features {
            self.scales.push(match feature {
                Feature::Scaled { column, mean, spread } => {
                    scaling.scale(grid, &model.inputs[column].name, mean, spread)
                }
                _ => None,
            });
        }
        let mut categories = Section(Some("Categories of inputs"));
        for input in &model.inputs {
            let levels: Vec<&str> = input.levels.iter().map(String::as_str).collect();
            self.levels.push((!levels.is_empty()).then(|| categories.row(grid, &input.name, &[], &levels)));
        }
    }

    fn write_targets(&mut self, grid: &mut Grid, model: &Model) {
        self.targets = vec![None; model.targets.len()];
        let mut scaling = Section(Some("Mean and spread of answers: answer = mean + spread · y"));
        for (target, place) in model.targets.iter().zip(&mut self.targets) {
            if let Target::Value { name, mean, spread } = target {
                *place = scaling.scale(grid, name, *mean, *spread);
            }
        }
        let mut classes = Section(Some("Labels of answers"));
        for (target, place) in model.targets.iter().zip(&mut self.targets) {
            if let Target::Class { name, labels } = target {
                *place = Some(classes.row(grid, name, &[], &choices(labels)));
            }
        }
    }
}
