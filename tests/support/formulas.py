"""FSRS-6 and Glicko-2 from their published formulas, to check the page's libraries against."""

from math import exp, log, pi, sqrt

W = (0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796)
W += (1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542)
SCALE = 400 / log(10)


class Memory:
    """Of an item that was first missed on `day`. At a retention of 90%, a gap is the stability."""

    def __init__(self, day):
        self.stability, self.difficulty, self.last, self.due = W[0], W[4], day, day + 1

    def review(self, day, clean):
        s, d = self.stability, self.difficulty
        recall = (1 + (0.9 ** (-1 / W[20]) - 1) * (day - self.last) / s) ** -W[20]
        again = min(s, W[11] * d ** -W[12] * ((s + 1) ** W[13] - 1) * exp(W[14] * (1 - recall)))
        gain = exp(W[8]) * (11 - d) * s ** -W[9] * (exp(W[10] * (1 - recall)) - 1)
        hard, good = s * (1 + gain * W[15]), s * (1 + gain)
        gap = max(1, round(again))
        if clean:  # Each grade waits at least a day longer than the one below it.
            gap = max(gap + 2, round(hard) + 1, round(good))
        d += 0 if clean else 2 * W[6] * (10 - d) / 9
        self.difficulty = W[7] * (W[4] - exp(3 * W[5]) + 1) + (1 - W[7]) * d
        self.stability, self.last, self.due = good if clean else again, day, day + gap


class Glicko:
    """Each game is a rating period."""

    def __init__(self, rating, deviation, volatility=0.06):
        self.rating, self.phi, self.sigma = rating, deviation / SCALE, volatility

    def play(self, opponent, deviation, score, tau=0.5):
        g = 1 / sqrt(1 + 3 * (deviation / SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-g * (self.rating - opponent) / SCALE))
        v = 1 / (g * g * expected * (1 - expected))
        delta, start = v * g * (score - expected), log(self.sigma**2)
        x = start
        for _ in range(20):  # Glickman's f(x) = 0, as a fixed point
            spread = self.phi**2 + v + exp(x)
            x = start + tau**2 * exp(x) * (delta**2 - spread) / (2 * spread**2)
        self.sigma = exp(x / 2)
        self.phi = 1 / sqrt(1 / (self.phi**2 + self.sigma**2) + 1 / v)
        self.rating += SCALE * self.phi**2 * g * (score - expected)
