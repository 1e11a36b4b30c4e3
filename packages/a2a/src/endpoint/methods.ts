import { standardErrors as errors, type FaultError } from "@recourse/contracts";
import type { Version } from "./versions.ts";

/** What a stateless agent does about a method: one of its two jobs, or the refusal that A2A has for it. */
export type Behaviour = "send" | "list" | (() => FaultError<string, object>);

const TABLE: [current: string, legacy: string | undefined, behaviour: Behaviour][] = [
  ["SendMessage", "message/send", "send"],
  ["ListTasks", undefined, "list"],
  ["SendStreamingMessage", "message/stream", errors.streaming_not_supported],
  ["SubscribeToTask", "tasks/resubscribe", errors.streaming_not_supported],
  ["GetTask", "tasks/get", errors.task_not_found],
  ["CancelTask", "tasks/cancel", errors.task_not_found],
  ["CreateTaskPushNotificationConfig", "tasks/pushNotificationConfig/set", errors.push_not_supported],
  ["GetTaskPushNotificationConfig", "tasks/pushNotificationConfig/get", errors.push_not_supported],
  ["ListTaskPushNotificationConfigs", "tasks/pushNotificationConfig/list", errors.push_not_supported],
  ["DeleteTaskPushNotificationConfig", "tasks/pushNotificationConfig/delete", errors.push_not_supported],
  ["GetExtendedAgentCard", "agent/getAuthenticatedExtendedCard", errors.extended_card_not_configured],
];

export const METHODS: Readonly<Record<Version, ReadonlyMap<string, Behaviour>>> = {
  "1.0": new Map(TABLE.map(([current, , behaviour]) => [current, behaviour])),
  "0.3": new Map(TABLE.flatMap(([, legacy, behaviour]) => (legacy ? [[legacy, behaviour]] : []))),
};
