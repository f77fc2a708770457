import { CpSat, type ConstraintProto, type SatParameters } from 'or-tools-wasm/cp-sat'
import { filled } from '@shared/base/lists'

export interface CpSatRequest {
  variables: number
  constraints: ConstraintProto[]
  parameters: SatParameters
}

export interface CpSatAnswer {
  status: string
  info?: string
  /** Every assignment found, with 1 or 0 for each variable. */
  assignments: number[][]
}

export async function solveWithCpSat({
  variables,
  constraints,
  parameters,
}: CpSatRequest): Promise<CpSatAnswer> {
  const model = await CpSat.createModel({
    variables: filled(variables, { domain: [0, 1] }),
    constraints,
  })
  const assignments: number[][] = []
  const note = ({ solution = [] }: { solution?: readonly unknown[] }) =>
    void assignments.push(solution.map(Number))
  const lists = parameters.enumerateAllSolutions
  const { response } = await CpSat.solve(
    model,
    parameters,
    lists ? { onSolution: note } : undefined,
  )
  const status = String(response?.status)
  if (response && !lists && (status === 'OPTIMAL' || status === 'FEASIBLE')) note(response)
  return { status, info: response?.solutionInfo, assignments }
}
