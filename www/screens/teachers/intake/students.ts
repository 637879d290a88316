// Telling whose a file is, from the names that course sites give.

const SITES = [
  // Moodle: "Ana Lee_4711_assignsubmission_file/solver.py"
  /(?:^|\/)([^/]+?)_\d+_assignsubmission_/,
  // Blackboard: "Task 1_alee_attempt_2026-03-02-10-15-00_solver.py"
  /_([^_/]+)_attempt_\d{4}-/,
  // Brightspace: "4711-815 - Ana Lee - Mar 2, 2026 1015 AM/solver.py"
  /(?:^|\/)\d+-\d+ - ([^/]+?) - /,
  // Canvas: "leeana_LATE_4711_815_solver.py"
  /(?:^|\/)([^_/]+)_(?:late_)?\d+_\d+_/i,
];

/** Failing those, it is the first part of the path that is not the same for everyone. */
export function studentsOf(paths: string[]): string[] {
  const parts = paths.map((path) => path.split('/'));
  let shared = 0;
  while (
    parts.length > 0 &&
    parts.every((own) => own.length > shared + 1 && own[shared] === parts[0]?.[shared])
  )
    shared++;
  return paths.map((path, index) => {
    const [first = '', ...rest] = parts[index]?.slice(shared) ?? [];
    const named = SITES.map((site) => site.exec(path)?.[1]).find(Boolean);
    return named ?? (rest.length > 0 ? first : first.replace(/(?<=.)\.\w+$/, ''));
  });
}
