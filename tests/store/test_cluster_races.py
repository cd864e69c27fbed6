"""Real servers and players on a real Redis Cluster."""

from functools import partial

from tests.race_server.hosts import Host, until
from tests.race_server.racer import friends
from tests.store.cluster import RedisCluster, slot_of


def flagged(racer):
    return [at for at, state in enumerate(racer.view["you"]["cells"]) if state == "a"]


def is_back(racer):
    racer.close()
    racer.connect(racer.host, code=racer.code, resuming=True)
    until(lambda: racer.view or racer.goodbye)
    return racer.view


def test_a_race_through_two_servers_goes_on_unbroken_while_its_slot_moves(cluster, tmp_path):
    with Host(tmp_path, cluster) as one, Host(tmp_path, cluster) as two:
        ada, _ = racers = friends(one, two)
        mines = ada.covered(mined=True)[:12]
        unflagged = iter(mines)
        for _ in cluster.moving(slot_of(ada.code)):
            for act in ("fire", "play", "fire", "fire"):
                cell = next(unflagged)
                for racer in racers:
                    getattr(racer, act)("flag", cell)
        for racer in racers:
            racer.wait(lambda view: view["you"]["acked"] == len(mines))
            assert flagged(racer) == mines
        ada.send(type="resign")
        assert [each.reach("over")["result"]["outcome"] for each in racers] == ["lost", "won"]


def test_players_go_on_after_a_failover_that_loses_their_last_moves(tmp_path):
    with RedisCluster(tmp_path, replicas=True) as cluster, Host(tmp_path, cluster) as host:
        ada, bo = friends(host)
        mines, primary = ada.covered(mined=True)[:5], cluster.owner(slot_of(ada.code))
        ada.play("flag", mines[0])
        with cluster.replica_cut_off(primary) as replica:
            ada.come_back()
            for cell in mines[1:4]:
                ada.play("flag", cell)
            bo.send(type="resign")
            ada.reach("over")
            primary.kill()
        assert [racer.ending()["retry"] for racer in (ada, bo)] == [True, True]
        # An election would do the same, after the node timeout.
        replica.call("CLUSTER", "FAILOVER", "TAKEOVER")

        for racer in (ada, bo):
            until(partial(is_back, racer))
        assert (ada.view["phase"], ada.view["you"]["acked"]) == ("racing", 1)
        ada.number = 1
        ada.play("flag", mines[4])
        assert flagged(ada) == [mines[0], mines[4]]
        bo.send(type="resign")
        assert ada.reach("over")["result"]["outcome"] == "won"
