import { NeuralNetwork } from "brain.js";
import { type Model, oneByOne } from "../engine";
import type { Problem } from "../workloads";

export default async function create(problem: Problem): Promise<Model | string> {
  const { layers, activation, rate, momentum, batch, weights, biases, inputs, targets } = problem;
  if (problem.optimizer && problem.optimizer !== "adam") return `has no ${problem.optimizer}`;
  if (problem.kind === "spirals" && batch > 1) return "has no batches";
  if (activation === "relu") return "cannot put a sigmoid output after ReLU layers";
  const outputSize = layers[layers.length - 1];
  const net = new NeuralNetwork({
    inputSize: layers[0],
    hiddenLayers: layers.slice(1, -1),
    outputSize,
    activation,
    learningRate: rate,
    ...(problem.optimizer && { praxis: "adam" }),
  });
  // Set directly, because the constructor refuses 0.
  net.trainOpts.momentum = momentum;
  net.initialize();

  // All its layers share one activation, so under tanh the output is sigmoid(z) = ½ + ½·tanh(z/2).
  const [scale, offset] = activation === "tanh" ? [0.5, 0.5] : [1, 0];
  weights.forEach((layer, l) => {
    const rescale = (w: number): number => (l === weights.length - 1 ? w * scale : w);
    layer.forEach((row, n) => net.weights[l + 1][n].set(row.map(rescale)));
    net.biases[l + 1].set(biases[l].map(rescale));
  });
  const patterns = targets.map((target, i) => ({
    input: Float32Array.from(inputs[i]),
    output: Float32Array.from(target, (t) => (t - offset) / scale),
  }));

  return {
    caveats: [
      ...(activation === "tanh" ? ["trains a rescaled tanh as its sigmoid output"] : []),
      ...(batch > 1 ? ["trains online, having no batches"] : []),
      ...(momentum > 0 ? ["gives biases no momentum"] : []),
    ],
    train(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (let i = 0; i < patterns.length; i++) net.trainPattern(patterns[i]);
      }
    },
    predictor(rows) {
      const samples = rows.map((row) => Float32Array.from(row));
      const predict = oneByOne(samples, outputSize, (sample) => net.runInput(sample));
      return () => {
        const outputs = predict();
        for (let i = 0; i < outputs.length; i++) outputs[i] = offset + scale * outputs[i];
        return outputs;
      };
    },
  };
}
