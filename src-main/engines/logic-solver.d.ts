declare module 'logic-solver' {
  namespace Logic {
    interface Formula {
      readonly type: string
    }
    interface Solution {
      evaluate(term: number): boolean
    }
    class Solver {
      getVarNum(name: string): number
      require(formula: Formula | number): void
      solve(): Solution | null
    }
    function or(terms: number[]): Formula
    function disablingAssertions<T>(task: () => T): T
  }
  export = Logic
}
