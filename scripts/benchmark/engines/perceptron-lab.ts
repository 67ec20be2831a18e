import { init, Network } from "perceptron-lab";
import type { Model } from "../engine";
import type { Problem } from "../workloads";

export default async function create(problem: Problem): Promise<Model> {
  const { layers, activation, optimizer = "sgd", rate, momentum, batch, biases, inputs, targets } = problem;
  await init();
  const weights = problem.weights.map((layer, l) => layer.map((row, n) => [...row, biases[l][n]]));
  const loss = problem.isCrossEntropy ? "cross-entropy" : "squared";
  const net = new Network({ layers, activation, output: "sigmoid", loss, weights });
  if (targets.length > 0) net.setData(inputs, targets);
  const training = { optimizer, rate, momentum, batch, shuffle: false } as const;
  let isStalled = false;
  return {
    train(epochs) {
      const result = net.train({ ...training, epochs });
      isStalled = result.epochs !== epochs;
      // An early stop would pass for speed, except where the answers themselves end the race.
      if (isStalled && problem.kind !== "spirals")
        throw new Error(`stopped after ${result.epochs} of ${epochs} epochs`);
    },
    restart(starts, epochs) {
      const { passes } = net.train({ ...training, epochs, starts });
      if (passes !== starts * epochs) throw new Error(`made ${passes} of ${starts * epochs} passes`);
    },
    isStalled: () => isStalled,
    predictor(rows) {
      const flat = new Float32Array(rows.flat());
      return () => net.predict(flat);
    },
  };
}
