// The tree of what both players see. A node holds numbers for every set of face-down cards at
// once: a vector lane for the last card, and after wave 1 a vector for each card before it.
#pragma once
#include <cstdlib>
#include <cstring>
#include <new>

#include "board.hpp"

typedef float Lanes __attribute__((vector_size(64)));
typedef int8_t Outcomes __attribute__((vector_size(16)));

// A first reveal is position * CARDS + card. A second is which hidden card * CARDS + card.
constexpr int FIRSTS = 3 * CARDS, SECONDS = 2 * CARDS;

// A row with its first pick, split into the card shown and the two hidden ones in slot order.
struct Opening {
  int first, low, high;

  static Opening from_number(int number) {
    int pick = number % 3, row = number / 3;
    int laid[3] = {row / CARDS / CARDS, row / CARDS % CARDS, row % CARDS};
    return {pick * CARDS + laid[pick], laid[pick == 0 ? 1 : 0], laid[pick == 2 ? 1 : 2]};
  }
};

// The openings that a player may use, and the last cards that they leave possible.
struct Repertoire {
  std::vector<int> numbers;
  uint16_t last[FIRSTS][SECONDS] = {};
  bool starts[FIRSTS] = {};

  explicit Repertoire(std::vector<int> openings = {}) : numbers(std::move(openings)) {
    for (int number : numbers) {
      auto [first, low, high] = Opening::from_number(number);
      starts[first] = true;
      last[first][low] |= 1 << high;
      last[first][CARDS + high] |= 1 << low;
    }
  }
};

// Hands out zeroed memory in the order of the walk, which keeps the walk in cache.
class Arena {
  static constexpr size_t BLOCK = 1 << 24;
  std::vector<char*> blocks;
  size_t used = BLOCK;

 public:
  template <class T>
  T* take(size_t count) {
    used = (used + alignof(T) - 1) / alignof(T) * alignof(T);
    if (used + count * sizeof(T) > BLOCK) {
      void* block = std::aligned_alloc(64, BLOCK);
      if (!block) throw std::bad_alloc();
      blocks.push_back(static_cast<char*>(std::memset(block, 0, BLOCK)));
      used = 0;
    }
    T* taken = reinterpret_cast<T*>(blocks.back() + used);
    used += count * sizeof(T);
    return taken;
  }
  void zero() {
    for (char* block : blocks) std::memset(block, 0, BLOCK);
  }
};

// Numbers for each option and each hand. Only the computer keeps an average.
struct Decision {
  Lanes *regret, *average;
};

struct Node {
  int8_t chooser, options;  // Without a chooser: the picks of wave 2, or all of wave 3.
  uint16_t rows;            // In wave 3, the computer's last cards that have outcomes.
  uint32_t key;             // As game/duel/computer/table.py reads a history.
  Node* next;
  union {
    Decision* decisions;
    Outcomes* outcomes;
  };
};

struct Tree {
  Repertoire repertoire[2];
  Arena nodes, numbers, averages;
  Node roots[FIRSTS][FIRSTS];

  Tree(Repertoire computer, Repertoire rival) : repertoire{computer, rival} {
    for (int a = 0; a < FIRSTS; a++)
      for (int b = 0; b < FIRSTS; b++)
        if (computer.starts[a] && rival.starts[b]) {
          first[0] = a, first[1] = b;
          grow(roots[a][b], Board().reveal(a / CARDS, a % CARDS, b / CARDS, b % CARDS), 1 + b);
        }
  }

 private:
  int first[2], last[2];

  static uint32_t extend(uint32_t key, int digit) { return key * (FIRSTS + 1) + 1 + digit; }

  Decision decision(int player, int size) {
    return {numbers.take<Lanes>(size), player == 0 ? averages.take<Lanes>(size) : nullptr};
  }

  void grow(Node& node, const Board& board, uint32_t key) {
    node.chooser = board.chooser, node.key = key;
    if (board.chooser >= 0) grow_swaps(node, board);
    else if (board.wave == 1) grow_picks(node, board);
    else grow_last_wave(node, board);
  }

  void grow_swaps(Node& node, const Board& board) {
    node.options = __builtin_popcount(board.options());
    node.decisions = nodes.take<Decision>(1);
    *node.decisions = decision(node.chooser, node.options * (board.wave == 1 ? CARDS : 1));
    Node* child = node.next = nodes.take<Node>(node.options);
    for (int option = 0; option < 4; option++)
      if (board.options() >> option & 1)
        grow(*child++, board.choose(option), extend(node.key, option));
  }

  void grow_picks(Node& node, const Board& board) {
    node.options = 2;
    node.decisions = nodes.take<Decision>(2);
    for (int player : {0, 1}) node.decisions[player] = decision(player, 2 * CARDS);
    node.next = nodes.take<Node>(SECONDS * SECONDS);
    for (int a = 0; a < SECONDS; a++)
      for (int b = 0; b < SECONDS; b++) {
        last[0] = repertoire[0].last[first[0]][a], last[1] = repertoire[1].last[first[1]][b];
        if (!last[0] || !last[1]) continue;
        int at0 = board.hidden_position(0, a / CARDS), at1 = board.hidden_position(1, b / CARDS);
        grow(node.next[a * SECONDS + b], board.reveal(at0, a % CARDS, at1, b % CARDS),
             extend(extend(node.key, at0), at1 * CARDS + b % CARDS));
      }
  }

  void grow_last_wave(Node& node, const Board& board) {
    node.rows = last[0];
    Outcomes* row = node.outcomes = nodes.take<Outcomes>(__builtin_popcount(last[0]));
    int at0 = board.position(0, 0), at1 = board.position(1, 0);
    for (int a = 0; a < CARDS; a++) {
      if (!(last[0] >> a & 1)) continue;
      for (int b = 0; b < CARDS; b++)
        if (last[1] >> b & 1)
          (*row)[b] = std::clamp(board.reveal(at0, a, at1, b).best_margin(), -1, 1);
      row++;
    }
  }
};
