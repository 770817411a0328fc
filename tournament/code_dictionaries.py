"""Text that a handoff code is likely to hold, for compressing it. Never change a released one."""

_VERSION_1 = (
    b'"rewards":[{"place":"points":"ticket":true,"deductions":[{"amount":"percent":"guarantee":'
    b'"shares":["lockPayouts":true,"showPayouts":false,"startTime":"gameName":"reEntry":{"bounty":'
    b'"outBy":["owing":[["entry"],"table":["seat":["addOns":["timer":"classic","classic":{"scheme":'
    b'"rounding":"venue","paidPlaces":"addOn":{"allowed":false},"rebuy":{"limit":1,"untilLevel":'
    b'"note":[null,"Colour up the 5s and 25s","ante":["locale":"en_GB","currency":"EUR","fee":'
    b'"timeZone":"America/New_York","Europe/London","Australia/Sydney","layout":"over":true,'
    b'{"value":1,"colour":"#f2efe6"},{"value":5,"colour":"#c8322f"},{"value":10,"colour":"#2563c9"},'
    b'{"value":25,"colour":"#1f9d5b"},{"value":100,"colour":"#22242b"},{"value":500,"colour":'
    b'"#7a45c6"},{"value":1000,"colour":"#e2ad1e"},{"value":5000,"colour":"#d9532c"}],'
    b'{"name":"Poker Night","rows":{"minutes":[20,20,20,20,10,"small":["big":[100,200,300,400,'
    b'"clock":{"row":"leftMs":"sinceMs":"started":true},"settings":{"buyIn":{"prize":"chips":['
    b'"entries":{"name":["rebuys":[null,null,"entriesIssued":"knockouts":["p1","p2","p3","prizes":['
)
_VERSION_2 = _VERSION_1 + (
    b'"expected":[{"name":"typedPrizes":["paidOut":["person":["number":["game":["bonusChips":'
    b'"ownPrice":true},{"purchase":"addOn"},"payment":"owed"},"venue":"The ","collectLater":true,'
    b'"minutes":[15,15,15,15,10,30,30,30,30,10,"placesRule":"standard","timeZone":"America/'
    b'{"name":"Friday","rows":{"minutes":[20,20,20,20,10,20,20,20,20,10,20,20,20],"small":[5,10,15,'
    b"20,25,30,40,50,75,100,150,null,200,300,400,500,750,null,1000,1500,2000,3000,null,4000,6000],"
    b'"note":[null,null,null,null,null,null,null,null,null,"Colour up the 5s and 25s",null,null,'
    b'null]},"clock":{"row":0,"leftMs":1200000,"sinceMs":18,"started":true},"settings":{"buyIn":'
    b'{"chips":2000},"rebuy":{"limit":2,"untilLevel":4},"chips":[{"value":1,"colour":"#f2efe6"},'
    b'{"value":5,"colour":"#c8322f"},{"value":10,"colour":"#2563c9"},{"value":25,"colour":'
    b'"#1f9d5b"},{"value":100,"colour":"#22242b"}],"placesRule":"third","date":"2027-01-","timeZone":'
    b'"Europe/London"},"knockouts":["p1","p2"],"prizes":[10000,5000],"entries":{"name":["Ann","Tom"]},'
    b'"sales":{"kinds":[{"chips":2000},{"chips":2000,"payment":"card"},{"chips":2000,"purchase":'
    b'"rebuy"}],"bought":[[0],[0],[0,1],[0],[1],[0,2],[0]],"gaps":[18,0,0,0,0]}}]'
)


def dictionary(version: int) -> bytes:
    return _VERSION_1 if version == 1 else _VERSION_2
