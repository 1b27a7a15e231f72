// The JSON that the pages read, and the few types that they share. docs/dashboard.md explains the API.

type Child = Node | string | false | undefined | Child[];
type Canvas = d3.Selection<SVGSVGElement, unknown, null, undefined>;

interface Column<T> {
  title: string;
  /** CSS classes of its cells. */
  look?: string;
  cell: (item: T) => Child;
}

interface Axis {
  title: string;
  scale: d3.ScaleContinuousNumeric<number, number>;
  ticks?: (about: number) => number[];
  format?: (value: number) => string;
}

/** A piece of a page. It is drawn again only when its data changes. */
interface Part {
  data: unknown;
  draw: () => Child;
}

interface View {
  title: string;
  parts: Part[];
  /** Whether something is running, so that it pays to look again soon. */
  busy: boolean;
}

interface Matrix {
  shape: number[];
  entries: number;
}

interface RunReport {
  unreadable?: string;
  job?: string;
  workflowId?: string;
  started?: string;
  seconds?: number;
  settings?: Record<string, unknown>;
  passes?: {
    name: string;
    place: string;
    jobs: number;
    tasks: number;
    seconds: number;
    counters: Record<string, number>;
  }[];
  notes?: string[];
  skippedRows?: number;
  skippedExamples?: string[];
  inputs?: { a: Matrix; b: Matrix };
  plan?: {
    method: string;
    cut: number[];
    broadcast: boolean;
    sumPass: boolean;
    tasks: number;
    estimatedShuffleBytes: number;
    estimatedEntries: number;
    estimatedOutputBytes: number;
  };
  density?: { a?: number[][]; b?: number[][]; c?: number[][] };
  shape?: number[];
  entries?: number;
  multiplications?: number;
  shuffleBytes?: number;
  k?: number;
  points?: number;
  dimensions?: number;
  iterations?: number;
  converged?: boolean;
  sse?: number;
  sizes?: number[];
  drift?: number[];
  history?: { iteration: number; step: number; sse: number; shift: number }[];
  choice?: { k: number; sse: number; silhouette: number }[];
}

interface Scatter {
  titles: string[];
  points: number[][];
  clusters: number[];
  centroids: number[][];
  remark: string;
}

interface ProfileRow {
  cluster: number;
  values: number[];
  scores: number[];
  traits: string[];
}

interface Profile {
  columns: string[];
  rows: ProfileRow[];
}

interface ReportPage {
  output: string;
  report: RunReport;
  scatter?: Scatter;
  profile?: Profile;
}

interface Figures {
  iterations?: number;
  sse?: number;
  converged?: boolean;
  drift?: number;
  entries?: number;
  points?: number;
  skippedRows?: number;
}

interface Job {
  id: string;
  job: string;
  state: string;
  user: string;
  inputs: Record<string, string>;
  output: string;
}

interface Run extends Job, Figures {
  attempt: number;
  created: string;
  started?: string;
  ended?: string;
  seconds: number;
  schedule?: string;
  node?: string;
}

interface GraphNode {
  name: string;
  type: string;
  state: string;
  next: string[];
  onError?: string;
  taken?: string;
  started?: string;
  seconds: number;
}

interface RunDetail extends Run {
  nodes: GraphNode[];
  round: GraphNode[];
  cause?: string;
  report: RunReport;
}

interface Period extends Figures {
  id: string;
  time: string;
  state: string;
  lateSeconds: number;
  waitingFor: string[];
  error?: string;
  run?: Run;
}

interface Schedule extends Job {
  every: string;
  timezone: string;
  start: string;
  end: string;
  periods: Period[];
  more: boolean;
  waiting: Period[];
}

interface Concern {
  id: string;
  state: string;
  output: string;
  time: string;
  cause?: string;
  iterations?: number;
  period?: Period;
}

interface Overview {
  counts: Record<string, number>;
  concerns: Concern[];
}

interface Logs {
  text: string;
  applications: { node: string; id: string }[];
}
