import type { FaultError } from "@recourse/contracts";
import type { Role } from "@recourse/contracts/service";
import type { Runtime } from "@recourse/host";
import type { Caller, OpenProject, Person, Seat, Service, Whence } from "@recourse/service";
import type { Fragment, Html } from "@recourse/ui";
import type { Request, Response } from "express";

/** One request for a page of the panel. */
export interface Visit {
  runtime: Runtime;
  service: Service;
  request: Request;
  response: Response;
  /** The path and query that were asked for. */
  here: string;
  query: URLSearchParams;
  params: Record<string, string | undefined>;
  /** The hidden field that every form carries. */
  guard: Html;
  whence: Whence;
  person: Person | undefined;
  /** Set when the page is shown again because its form was refused. */
  refused?: { error: FaultError; sent: URLSearchParams };
}

export interface PersonVisit extends Visit {
  person: Person;
  caller: Caller;
}

export interface ProjectVisit extends PersonVisit, OpenProject {
  seat: Seat;
  /** The path of the project's panel. */
  base: string;
}

export interface View {
  title: string;
  /** A sentence under the title. */
  lead?: Fragment;
  /** Beside the title. */
  buttons?: Fragment;
  body: Fragment;
}

interface Redirect {
  to: string;
  /** Said at the top of the next page. */
  done?: string;
}

/** Nothing, when the answer has been sent. */
export type Outcome = View | Redirect | undefined;

/** The fields of a posted form. */
export interface Sent {
  /** With the line ends that people and agents write, where a browser sends CRLF. */
  text(name: string): string;
  /** A field that is no number stays text, for validation to refuse. An empty one is left out. */
  number(name: string): number | string | undefined;
  fields: URLSearchParams;
}

/** A page, and what its forms do. Each form posts to the page that it is on. */
export interface Screen<V extends Visit> {
  path: string;
  /** The least role that the page is of use to. The use cases check for themselves. */
  role?: Role;
  bodyLimit?: number;
  show(visit: V): Promise<Outcome>;
  actions?: Record<string, (visit: V, sent: Sent) => Promise<Outcome>>;
}
