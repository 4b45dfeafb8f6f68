declare module 'edmonds-blossom-fixed' {
  /** Gives each vertex's mate in the heaviest matching, or -1. With `isMaximum`, of those that have the most edges. */
  export default function blossom(edges: [from: number, to: number, weight: number][], isMaximum: boolean): number[];
}
