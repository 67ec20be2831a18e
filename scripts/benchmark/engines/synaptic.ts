import { Layer, Network, Neuron } from "synaptic";
import { type Model, oneByOne } from "../engine";
import type { Problem } from "../workloads";

const mostWeights = 20_000;
const squashes = { sigmoid: "LOGISTIC", tanh: "TANH", relu: "RELU" } as const;

export default async function create(problem: Problem): Promise<Model | string> {
  const { activation, rate, momentum, batch, weights, biases, inputs, targets } = problem;
  if (problem.optimizer) return `has no ${problem.optimizer}`;
  if (problem.kind === "spirals" && batch > 1) return "has no batches";
  if (weights.flat(2).length > mostWeights)
    return "is left out: it generates code for every weight, which is too slow at this size";

  const [input, ...layers] = problem.layers.map((size) => new Layer(size));
  const output = layers[layers.length - 1];
  layers.forEach((layer, l) =>
    layer.list.forEach((neuron, n) => {
      neuron.squash = Neuron.squash[squashes[layer === output ? "sigmoid" : activation]];
      neuron.bias = biases[l][n];
      (layers[l - 1] ?? input).list.forEach((from, i) => from.project(neuron, weights[l][n][i]));
    }),
  );
  const net = new Network({ input, hidden: layers.slice(0, -1), output });
  net.optimize();

  return {
    caveats: [
      "follows the cross-entropy gradient, its only one",
      ...(batch > 1 ? ["trains online, having no batches"] : []),
      ...(momentum > 0 ? ["has no momentum"] : []),
    ],
    train(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (let i = 0; i < inputs.length; i++) {
          net.activate(inputs[i]);
          net.propagate(rate, targets[i]);
        }
      }
    },
    predictor: (rows) => oneByOne(rows, output.list.length, (row) => net.activate(row)),
  };
}
