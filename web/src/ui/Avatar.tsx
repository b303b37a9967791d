import type { VNode } from "preact";

export type Role = "landlord" | "peasant" | "bot" | "person";

const GROUNDS = [
  "#cfe6f5",
  "#f8dcc3",
  "#dcd6f5",
  "#d5ecc8",
  "#f9d3dc",
  "#f6e9b4",
  "#c6ebe4",
  "#e6d5c5",
  "#d3dbe8",
  "#efd2ee",
];
const INK = "#33261f";

function Head({ coat }: { coat: string }): VNode {
  return (
    <>
      <path d="M7 50c0-10 7-14 17-14s17 4 17 14z" fill={coat} />
      <ellipse cx="24" cy="26" rx="11.500" ry="12" fill="#fbd5ad" />
      <path d="M19.500 26v1m9-1v1" stroke={INK} stroke-width="2.400" stroke-linecap="round" />
    </>
  );
}

const smile = (
  <path
    d="M20.500 31.500q3.500 3 7 0"
    fill="none"
    stroke="#a8502f"
    stroke-width="1.500"
    stroke-linecap="round"
  />
);

const FIGURES: Record<Role, () => VNode> = {
  landlord: () => (
    <>
      <Head coat="#a92a25" />
      <path d="M12 21a12 12.500 0 0 1 24 0z" fill={INK} />
      <rect x="11.500" y="18" width="25" height="4.500" rx="2" fill="#a92a25" />
      <circle cx="24" cy="7.500" r="2.400" fill="#a92a25" />
      <circle cx="24" cy="20" r="2.400" fill="#6fd0b2" />
      <path d="M24 30c-3-1-4 3-8 2 2 3 7 2 8 0 1 2 6 3 8 0-4 1-5-3-8-2z" fill={INK} />
    </>
  ),
  peasant: () => (
    <>
      <Head coat="#3b6ea5" />
      {smile}
      <path d="M24 6L4 21q20 4 40 0z" fill="#dba846" />
      <path d="M24 6l-9 16.500M24 6l9 16.500M24 6v17" stroke="#b5822a" stroke-width=".8" />
    </>
  ),
  person: () => (
    <>
      <Head coat="#d9763a" />
      {smile}
      <path d="M12 26c-2-11 4-15 12-15s14 4 12 15c-1-3-2-5-4-7-5 3-11 3-17 2-1 1-2 3-3 5z" fill={INK} />
    </>
  ),
  bot: () => (
    <>
      <path d="M10 50c0-9 6-12 14-12s14 3 14 12zM23 9h2v7h-2zM8 23h32v7H8z" fill="#5b7186" />
      <circle cx="24" cy="9" r="2.400" fill="#e2593f" />
      <rect x="11" y="15" width="26" height="22" rx="8" fill="#fff" />
      <rect x="14" y="20" width="20" height="12" rx="6" fill="#2c3b4a" />
      <path d="M20 25v2m8-2v2" stroke="#8be9d0" stroke-width="2.800" stroke-linecap="round" />
    </>
  ),
};

export function Avatar({ role, seat }: { role: Role; seat: number }): VNode {
  const Figure = FIGURES[role];
  const ground = role === "landlord" ? "#ffd470" : GROUNDS[(seat - 1) % GROUNDS.length];
  return (
    <svg
      class="avatar"
      viewBox="0 0 48 48"
      aria-hidden="true"
      style={{ background: ground, borderRadius: "50%" }}
    >
      <Figure />
    </svg>
  );
}
