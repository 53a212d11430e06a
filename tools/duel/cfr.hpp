// CFR+ over the whole tree, with alternating updates and quadratic averaging.
#pragma once
#include "tree.hpp"

enum Pass {
  TRAIN_COMPUTER,
  TRAIN_RIVAL,    // Also adds the computer's present strategy to its average.
  BEST_RESPONSE,  // The rival's exact answer to the computer's average.
};

template <int N>
using Range = std::array<Lanes, N>;

inline Lanes larger(Lanes a, Lanes b) { return a > b ? a : b; }

inline float total(Lanes v) {
  return ((v[0] + v[4] + v[8]) + (v[1] + v[5] + v[9])) +
         ((v[2] + v[6] + v[10]) + (v[3] + v[7] + v[11]));
}

template <int N>
bool any(const Range<N>& range) {
  Lanes sum = {};
  for (Lanes lanes : range) sum += lanes;
  return total(sum) > 0;
}

// Each option's share of the weights, or even shares where there are none.
template <int N>
void normalise(const Lanes* weights, int options, Range<N>* shares) {
  for (int hand = 0; hand < N; hand++) {
    Lanes sum = {};
    for (int option = 0; option < options; option++) sum += weights[option * N + hand];
    for (int option = 0; option < options; option++)
      shares[option][hand] = sum > 0 ? weights[option * N + hand] / sum : Lanes{} + 1.f / options;
  }
}

// One walk gives the hero's counterfactual values, from the chances (`reach`) that the other
// player holds each hand here. `stray` is the chance, for each hand, of a rival who moves at random.
template <Pass PASS_KIND>
struct Walk {
  static constexpr int HERO = PASS_KIND == TRAIN_COMPUTER ? 0 : 1;
  const Tree& tree;
  float weight;
  int first[2] = {}, last = 0;

  template <int N>
  Range<N> visit(const Node& node, const Range<N>& reach, float stray) {
    if (node.chooser < 0) {
      if constexpr (N == 1) return {last_wave(node, reach[0] + stray)};
      else return picks(node, reach, stray);
    }
    Range<N> values[4] = {};
    if (node.chooser == HERO) {
      for (int option = 0; option < node.options; option++)
        values[option] = visit<N>(node.next[option], reach, stray);
      return decide<N>(*node.decisions, node.options, values);
    }
    Range<N> sum = {}, reaches[4];
    split<N>(*node.decisions, node.options, reach, reaches);
    for (int option = 0; option < node.options; option++) {
      if (stray == 0 && !any<N>(reaches[option])) continue;
      Range<N> value = visit<N>(node.next[option], reaches[option], stray / node.options);
      for (int hand = 0; hand < N; hand++) sum[hand] += value[hand];
    }
    return sum;
  }

 private:
  template <int N>
  void split(Decision decision, int options, const Range<N>& reach, Range<N>* reaches) {
    normalise<N>(PASS_KIND == BEST_RESPONSE ? decision.average : decision.regret, options, reaches);
    for (int option = 0; option < options; option++)
      for (int hand = 0; hand < N; hand++) {
        reaches[option][hand] *= reach[hand];
        if (PASS_KIND == TRAIN_RIVAL)
          decision.average[option * N + hand] += weight * reaches[option][hand];
      }
  }

  template <int N>
  Range<N> decide(Decision decision, int options, const Range<N>* values) {
    Range<N> value = {}, shares[4];
    if (PASS_KIND == BEST_RESPONSE) {
      value = values[0];
      for (int option = 1; option < options; option++)
        for (int hand = 0; hand < N; hand++) value[hand] = larger(value[hand], values[option][hand]);
      return value;
    }
    normalise<N>(decision.regret, options, shares);
    for (int hand = 0; hand < N; hand++) {
      for (int option = 0; option < options; option++)
        value[hand] += shares[option][hand] * values[option][hand];
      for (int option = 0; option < options; option++) {
        Lanes& regret = decision.regret[option * N + hand];
        regret = larger(regret + values[option][hand] - value[hand], Lanes{});
      }
    }
    return value;
  }

  static void transpose(Range<CARDS>& range) {
    for (int i = 0; i < CARDS; i++)
      for (int j = 0; j < i; j++) {
        float held = range[i][j];
        range[i][j] = range[j][i], range[j][i] = held;
      }
  }

  Range<CARDS> picks(const Node& node, const Range<CARDS>& reach, float stray) {
    Range<CARDS> reaches[2], values[2] = {};
    split<CARDS>(node.decisions[1 - HERO], 2, reach, reaches);
    // Showing the second hidden card leaves the first one in the lanes.
    transpose(reaches[1]);
    bool reached[SECONDS];
    for (int second = 0; second < SECONDS; second++)
      reached[second] = stray > 0 || total(reaches[second / CARDS][second % CARDS]) > 0;
    for (int a = 0; a < SECONDS; a++) {
      if (!(last = tree.repertoire[0].last[first[0]][a])) continue;
      for (int b = 0; b < SECONDS; b++) {
        int own = HERO == 0 ? a : b, other = HERO == 0 ? b : a;
        if (!reached[other] || !tree.repertoire[1].last[first[1]][b]) continue;
        Range<1> onward = {reaches[other / CARDS][other % CARDS]};
        values[own / CARDS][own % CARDS] +=
            visit<1>(node.next[a * SECONDS + b], onward, stray / 2)[0];
      }
    }
    transpose(values[1]);
    return decide<CARDS>(node.decisions[HERO], 2, values);
  }

  Lanes last_wave(const Node& node, Lanes reach) const {
    Lanes value = {};
    const Outcomes* row = node.outcomes;
    for (int rows = node.rows; rows; rows &= rows - 1, row++) {
      int card = __builtin_ctz(rows);
      if (!(last >> card & 1)) continue;
      typedef int16_t Shorts __attribute__((vector_size(32)));
      typedef int32_t Ints __attribute__((vector_size(64)));
      // In steps, because GCC converts bytes to floats one lane at a time.
      Ints wide = __builtin_convertvector(__builtin_convertvector(*row, Shorts), Ints);
      Lanes outcomes = __builtin_convertvector(wide, Lanes);
      if (HERO == 0) value[card] = total(outcomes * reach);
      else value -= outcomes * reach[card];
    }
    return value;
  }
};

// Numbers by opening number.
using Weights = std::vector<double>;
constexpr int OPENINGS = CARDS * CARDS * CARDS * 3;

struct Solver {
  Tree& tree;
  Weights regret[2] = {Weights(OPENINGS), Weights(OPENINGS)}, average = Weights(OPENINGS);

  Weights shares(int player, const Weights& weights) const {
    const std::vector<int>& numbers = tree.repertoire[player].numbers;
    double sum = 0;
    for (int number : numbers) sum += weights[number];
    Weights result(OPENINGS);
    for (int number : numbers) result[number] = sum ? weights[number] / sum : 1. / numbers.size();
    return result;
  }

  // The value of each of the hero's openings against the other player's mix.
  template <Pass PASS_KIND>
  Weights values(const Weights& mix, float stray_share, float weight) {
    Walk<PASS_KIND> walk{tree, weight};
    constexpr int HERO = Walk<PASS_KIND>::HERO;
    const Repertoire &own = tree.repertoire[HERO], &other = tree.repertoire[1 - HERO];
    Range<CARDS> reach[FIRSTS] = {}, sums[FIRSTS] = {};
    for (int number : other.numbers) {
      auto [first, low, high] = Opening::from_number(number);
      reach[first][low][high] = mix[number] * (1 - stray_share);
    }
    float stray = stray_share / other.numbers.size();
    for (int a = 0; a < FIRSTS; a++)
      for (int b = 0; b < FIRSTS; b++) {
        int mine = HERO == 0 ? a : b, theirs = HERO == 0 ? b : a;
        if (!own.starts[mine] || !other.starts[theirs]) continue;
        if (stray == 0 && !any<CARDS>(reach[theirs])) continue;
        walk.first[0] = a, walk.first[1] = b;
        Range<CARDS> value = walk.template visit<CARDS>(tree.roots[a][b], reach[theirs], stray);
        for (int low = 0; low < CARDS; low++) sums[mine][low] += value[low];
      }
    Weights result(OPENINGS);
    for (int number : own.numbers) {
      auto [first, low, high] = Opening::from_number(number);
      result[number] = sums[first][low][high];
    }
    return result;
  }

  void update(int player, const Weights& values) {
    Weights mix = shares(player, regret[player]);
    double mean = 0;
    for (int number : tree.repertoire[player].numbers) mean += mix[number] * values[number];
    for (int number : tree.repertoire[player].numbers)
      regret[player][number] = std::max(0., regret[player][number] + values[number] - mean);
  }

  // Regrets carry over from earlier calls; the average starts afresh.
  void train(int iterations, float stray_share) {
    tree.averages.zero();
    average.assign(OPENINGS, 0);
    for (int t = 1; t <= iterations; t++) {
      update(0, values<TRAIN_COMPUTER>(shares(1, regret[1]), stray_share, 0));
      Weights mix = shares(0, regret[0]);
      float weight = float(t) * t;
      update(1, values<TRAIN_RIVAL>(mix, 0, weight));
      for (int number : tree.repertoire[0].numbers) average[number] += weight * mix[number];
    }
  }

  // Keeps the most used openings.
  void prune(size_t keep) {
    std::vector<int> numbers = tree.repertoire[0].numbers;
    std::stable_sort(numbers.begin(), numbers.end(),
                     [&](int a, int b) { return average[a] > average[b]; });
    numbers.resize(std::min(keep, numbers.size()));
    tree.repertoire[0] = Repertoire(numbers);
  }

  double exploitability() {
    Weights gains = values<BEST_RESPONSE>(shares(0, average), 0, 0);
    double best = -1;
    for (int number : tree.repertoire[1].numbers) best = std::max(best, gains[number]);
    return best;
  }
};
