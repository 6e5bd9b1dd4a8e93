"""Learns from the example sentences, and saves the weights that play uses.

    pip install -c scripts/constraints.txt torch transformers
    python -m scripts.learn_examples

Run it after changing any `examples*.txt` or `facilitator/language/features.py`.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import product
from math import ceil
from random import Random

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import cross_entropy

from facilitator.host.meaning_model import MEANING
from facilitator.language.examples import digest, examples
from facilitator.language.learnt import WEIGHTS
from scripts.learning.batches import SIZE, Line, batches, lines
from scripts.learning.network import Network, Scores, Trust
from scripts.learning.variations import Variations

_PASSES = 4
_RATE, _FEATURE_RATE, _DECAY, _WARM_UP = 1e-3, 0.15, 0.05, 200
_SMOOTHING = 0.05
"""Many a line could have gone under another heading, so none is taught as certain."""
_SET_ASIDE = 2000
"""These examples are not learnt from. They show how far the scores can be trusted."""
_FEWEST_USES = 5
_TRUSTS = np.arange(0.05, 1.3, 0.05).tolist()


def learner(network: Network, steps: int) -> Callable[[Sequence[Line]], None]:
    sparse = network.sparse.weight
    dense = [each for each in network.parameters() if each.requires_grad and each is not sparse]
    adam = torch.optim.AdamW(dense, _RATE, weight_decay=_DECAY, fused=True)
    adagrad = torch.optim.Adagrad([sparse], _FEATURE_RATE)
    rate = torch.optim.lr_scheduler.LambdaLR(adam, lambda n: min(n / _WARM_UP, 1 - n / steps))

    def learn(batch: Sequence[Line]) -> None:
        scores = network.train()(batch)
        # The encoder and the features each learn alone, or the features would learn it by rote.
        kinds = (
            cross_entropy(by, scores.kinds, label_smoothing=_SMOOTHING)
            for by in (scores.by_encoder, scores.by_features)
        )
        (sum(kinds) + _run_loss(scores, 1) / len(batch)).backward()
        torch.nn.utils.clip_grad_norm_(network.encoder.parameters(), 1)
        for each in (adam, adagrad, rate):
            each.step()
        network.zero_grad()

    return learn


@torch.no_grad()
def checked(network: Network, set_aside: list[list[Line]]) -> tuple[Trust, float]:
    """The trust that best fits lines that it has not seen, and the share of kinds that it gets."""
    scored = [network.eval()(batch) for batch in set_aside]
    by_encoder, by_features, kinds = (torch.cat([each[at] for each in scored]) for at in range(3))

    def mixed(trusts: tuple[float, float]) -> Tensor:
        return trusts[0] * by_encoder + trusts[1] * by_features

    best = min(product(_TRUSTS, _TRUSTS), key=lambda each: cross_entropy(mixed(each), kinds))
    runs = min(_TRUSTS, key=lambda trust: sum(_run_loss(each, trust) for each in scored))
    return Trust(*best, runs), (mixed(best).argmax(1) == kinds).float().mean().item()


def _run_loss(scores: Scores, trust: float) -> Tensor:
    return cross_entropy(trust * scores.runs, scores.kept, reduction="sum")


def main() -> None:
    torch.manual_seed(0)
    torch.sparse.check_sparse_tensor_invariants.disable()
    tokenizer = Tokenizer.from_file(str(MEANING.ensure() / "tokenizer.json"))
    tokenizer.no_padding()
    every, chance = list(examples()), Random(0)
    chance.shuffle(every)
    set_aside, taught = batches(lines(every[:_SET_ASIDE], tokenizer), chance), every[_SET_ASIDE:]
    uses = Counter(feature for line in lines(taught, tokenizer) for feature in line.features)
    network = Network(
        kinds=sorted({each.kind for each in every}),
        worded=sorted({each.kind for each in every if each.kept}),
        features=sorted(feature for feature, count in uses.items() if count >= _FEWEST_USES),
    )
    learn = learner(network, steps=_PASSES * ceil(len(taught) / SIZE))
    variations, written = Variations(taught, chance), digest()
    for done in range(1, _PASSES + 1):
        for batch in batches(lines(map(variations.of, taught), tokenizer), chance):
            learn(batch)
        trust, right = checked(network, set_aside)
        print(
            f"Pass {done} of {_PASSES}: {right:.1%} of the examples set aside are right.",
            flush=True,
        )
    np.savez_compressed(str(WEIGHTS), digest=written, **network.saved(trust))
    print(f"Learnt from {len(taught):,} examples.")


if __name__ == "__main__":
    main()
