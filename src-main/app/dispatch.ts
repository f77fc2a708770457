import * as v from 'valibot'
import { messageOf } from '@shared/base/words'
import { describeIssue } from '@shared/board/fields'
import {
  REQUESTS,
  type Outcome,
  type Payload,
  type Reply,
  type RequestName,
} from '@shared/protocol/ipc'

export type Handlers = {
  [R in RequestName]: (payload: Payload<R>) => Reply<R> | Promise<Reply<R>>
}

export function validated<S extends v.GenericSchema>(schema: S, value: unknown): v.InferOutput<S> {
  const parsed = v.safeParse(schema, value, { abortEarly: true })
  if (!parsed.success) throw new Error(`Invalid request: ${describeIssue(parsed.issues[0])}`)
  return parsed.output
}

const requestName = v.picklist(Object.keys(REQUESTS) as RequestName[], 'there is no such request')

/** No handler runs on a payload that its schema has not passed. */
export async function dispatch(
  handlers: Handlers,
  name: unknown,
  payload: unknown,
): Promise<Outcome<unknown>> {
  try {
    const request = validated(requestName, name)
    const handle = handlers[request] as (payload: unknown) => unknown
    return { value: await handle(validated(REQUESTS[request].schema, payload)) }
  } catch (error) {
    return { error: messageOf(error) }
  }
}
