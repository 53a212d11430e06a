// Solves or rates one round. tools/duel/solver.py writes the input and reads the output.
//
// Input: the cards, then, except for `play`, each player's openings, then
//   solve  the share of random rivals, then pairs of (openings to keep, iterations)
//   value  the same, to rate the strategy before it is rounded
//   rate   a plan, as `solve` prints it
//   play   rounds: six cards, then each wave's two positions followed by its options
// A plan has a line for each opening: number, weight, then (key, eighths of 4 options) up to a 0.
#include <iostream>
#include <map>
#include <memory>
#include <string>

#include "cfr.hpp"

constexpr int PARTS = 8;
using Parts = std::array<int, 4>;

// One hand's weights at one of the computer's decisions.
struct Entry {
  const Node& node;
  int hands, hand, lane;
  float& operator[](int option) const {
    return reinterpret_cast<float*>(node.decisions->average + option * hands + hand)[lane];
  }
};

// Calls `meet` at each decision that an opening reaches; `meet` may rewrite its weights.
template <class Meet>
void follow(const Tree& tree, const Node& node, Opening own, int rival, int last, Meet& meet) {
  bool wave_one = last == HIDDEN;
  if (node.chooser < 0 && !wave_one) return;
  Entry entry = wave_one ? Entry{node, CARDS, own.low, own.high} : Entry{node, 1, 0, last};
  bool decides = node.chooser != 1 && node.options > 1;
  if (decides) meet(entry);
  for (int option = 0; option < node.options; option++) {
    if (decides && entry[option] == 0) continue;
    if (node.chooser >= 0) {
      follow(tree, node.next[option], own, rival, last, meet);
      continue;
    }
    int second = option == 0 ? own.low : CARDS + own.high, left = option == 0 ? own.high : own.low;
    for (int b = 0; b < SECONDS; b++)
      if (tree.repertoire[1].last[rival][b])
        follow(tree, node.next[second * SECONDS + b], own, rival, left, meet);
  }
}

template <class Meet>
void follow(const Tree& tree, int number, Meet meet) {
  Opening own = Opening::from_number(number);
  for (int rival = 0; rival < FIRSTS; rival++)
    if (tree.repertoire[1].starts[rival])
      follow(tree, tree.roots[own.first][rival], own, rival, HIDDEN, meet);
}

// Each eighth goes to the option that is then furthest below its share.
Parts round_to_parts(Entry entry) {
  float sum = 0, owed[4];
  for (int option = 0; option < entry.node.options; option++) sum += entry[option];
  for (int option = 0; option < entry.node.options; option++)
    owed[option] = sum > 0 ? entry[option] / sum * PARTS : 0;
  Parts parts = {};
  for (int part = 0; part < PARTS; part++) {
    float* most = std::max_element(owed, owed + entry.node.options);
    --*most, parts[most - owed]++;
  }
  return parts;
}

void store(Entry entry, Parts parts) {
  for (int option = 0; option < entry.node.options; option++) entry[option] = parts[option];
}

void train(Solver& solver) {
  float stray_share;
  std::cin >> stray_share;
  for (int keep, iterations; std::cin >> keep >> iterations;) {
    solver.prune(keep);
    solver.train(iterations, stray_share);
  }
}

void print_plan(Solver& solver) {
  Weights mix = solver.shares(0, solver.average);
  for (int number : solver.tree.repertoire[0].numbers) {
    std::cout << number << ' ' << mix[number];
    follow(solver.tree, number, [](Entry entry) {
      Parts parts = round_to_parts(entry);
      store(entry, parts);
      std::cout << ' ' << entry.node.key;
      for (int part : parts) std::cout << ' ' << part;
    });
    std::cout << " 0\n";
  }
}

void read_plan(Solver& solver) {
  for (int number; std::cin >> number >> solver.average.at(number);) {
    std::map<uint32_t, Parts> policy;
    for (uint32_t key; std::cin >> key && key;)
      for (int& part : policy[key]) std::cin >> part;
    follow(solver.tree, number, [&](Entry entry) { store(entry, policy.at(entry.node.key)); });
  }
}

// Prints the final margin, and the margin with the last wave played exactly.
void play() {
  for (int laid[2][3]; std::cin >> laid[0][0] >> laid[0][1] >> laid[0][2];) {
    for (int& card : laid[1]) std::cin >> card;
    Board board;
    int best = 0;
    for (int at0, at1; board.wave < 3 && std::cin >> at0 >> at1;) {
      board = board.reveal(at0, laid[0][board.rows[0][at0].slot], at1,
                           laid[1][board.rows[1][at1].slot]);
      if (board.wave == 3) best = board.best_margin();
      for (int option; board.chooser >= 0 && std::cin >> option; board = board.choose(option))
        if (!(board.options() >> option & 1)) throw std::invalid_argument("illegal option");
    }
    std::cout << board.margin() << ' ' << best << '\n';
  }
}

Repertoire read_repertoire() {
  size_t count;
  std::cin >> count;
  std::vector<int> numbers(count);
  for (int& number : numbers) std::cin >> number;
  return Repertoire(numbers);
}

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::string command = argc == 2 ? argv[1] : "";
  if (command != "solve" && command != "value" && command != "rate" && command != "play") {
    std::cerr << "usage: solver solve|value|rate|play < input\n";
    return 2;
  }
  read_cards(std::cin);
  if (command == "play") return play(), 0;
  Repertoire computer = read_repertoire(), rival = read_repertoire();
  auto tree = std::make_unique<Tree>(computer, rival);
  Solver solver{*tree};
  command == "rate" ? read_plan(solver) : train(solver);
  if (command == "solve") print_plan(solver);
  else std::cout << solver.exploitability() << '\n';
}
