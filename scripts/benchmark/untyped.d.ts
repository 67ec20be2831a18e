// The parts used here of two libraries that ship no types.

declare module "synaptic" {
  type Squash = (x: number, derivative: boolean) => number;
  export class Neuron {
    static squash: Record<"TANH" | "LOGISTIC" | "RELU", Squash>;
    bias: number;
    squash: Squash;
    project(to: Neuron, weight: number): void;
  }
  export class Layer {
    constructor(size: number);
    list: Neuron[];
  }
  export class Network {
    constructor(layers: { input: Layer; hidden: Layer[]; output: Layer });
    optimize(): void;
    activate(input: number[]): number[];
    propagate(rate: number, target: number[]): void;
  }
}

declare module "convnetjs" {
  export class Vol {
    constructor(values: number[]);
    w: Float64Array;
    dw: Float64Array;
  }
  export class Net {
    layers: { in_act: Vol; out_act: Vol; backward(): void }[];
    makeLayers(definitions: object[]): void;
    forward(input: Vol): Vol;
    backward(target: number[]): number;
    getParamsAndGrads(): { params: Float64Array; grads: Float64Array }[];
  }
}

// The bundler turns such an import into the file's address.
declare module "*.wasm" {
  const address: string;
  export default address;
}
