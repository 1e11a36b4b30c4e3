import { expect, test } from "vitest";
import { createWordIndex } from "./word-index.ts";

function indexOf(texts) {
  const index = createWordIndex();
  const add = (text) => index.add(text, [{ words: text.split(" "), weight: 1, usualLength: 3 }]);
  const found = (query, admits = () => true) =>
    index.rank(query.split(" "), admits).hits.map(({ item }) => item);
  return { index, add, found, removers: texts.map(add) };
}

test("more of the words come first, then the rarer word, then the shorter text", () => {
  const { found } = indexOf(["taco with much else", "taco night", "mezcal night", "mezcal taco"]);
  expect(found("taco mezcal")).toEqual(["mezcal taco", "mezcal night", "taco night", "taco with much else"]);
});

test("a word finds itself before a longer form or a slip, and a short one only itself", () => {
  const { found, index } = indexOf(["reservations", "reservation", "tea", "team", "team teammate"]);
  expect(found("reservation")).toEqual(["reservation", "reservations"]);
  expect(found("resevation")).toEqual(["reservation"]);
  expect(found("tea")).toEqual(["tea"]);
  expect(index.rank(["team"], () => true).hits.map(({ matches }) => matches)).toEqual([1, 1]);
});

test("what is removed or not admitted is never found, before a sweep or after", () => {
  const { add, found, removers } = indexOf(["soup one", "soup two", "soup three", "soup four"]);
  removers[0]();
  expect(found("soup one", (item) => item !== "soup two")).toEqual(["soup three", "soup four"]);
  removers[1]();
  removers[2]();
  add("one again");
  expect([found("soup"), found("one"), found("three")]).toEqual([["soup four"], ["one again"], []]);
});
