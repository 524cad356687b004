#!/usr/bin/env bats
# stamp: finding the separator, the header and the rows of data.
# shellcheck disable=SC2154,SC2016
load helper
load stamp/helper

@test "titles and empty rows pass through" {
    stamps 'Key\nMade: Jan 2, 2026\n\nn, KEY \n\n1,a\n , \n2,b\n\n' \
        "Key\nMade: Jan 2, 2026\n\nn, KEY ,id\n\n1,a,$A\n , \n2,b,$B\n\n"
    shapes 'Report,,\n,,\na,b,c\n1,2,\n3,4,\n' 'Report,,\n,,\na,b,c,id\n1,2,,ID\n3,4,,ID\n'
    shapes 'Made Jan 2, 2026\n\na,b,c\n1,2,3\n' 'Made Jan 2, 2026\n\na,b,c,id\n1,2,3,ID\n'
    shapes 'Made Jan 2, 2026\na;b\n1,5;2\n2,5;3\n' 'Made Jan 2, 2026\na;b;id\n1,5;2;ID\n2,5;3;ID\n'
    shapes ',name\n0,x\n1,y\n' ',name,id\n0,x,ID\n1,y,ID\n'
    shapes 'tags\nx\ny;z\nw\n' 'tags,id\nx,ID\ny;z,ID\nw,ID\n'
}

@test "a doubtful header or separator is asked about" {
    rejects 'a,b\n1,2,3\n4,5,6\n' 'in.csv:2: the row has 3 cells and the header 2'
    rejects 'For Smith, Jo\nname,age\nx,1\ny,2\n' 'line 1 or line 2; say which with --header'
    rejects 'name\nSmith, Jo\nDoe, Al\n' 'line 1 or line 2'
    shapes 'a,b\n1,2,3\n4,5,6\n' 'a,b\n1,2,3,id\n4,5,6,ID\n' --header 2
    rejects 'Company,Acme\nDate,2026-01-01\n\nFruit,Kg\nPear,5\n' 'line 1 or line 4'
    rejects 'Company,Acme,\nDate,2026-01-01,\nFruit,Kg,Lot\nPear,5,a\nFig,6,b\n' 'line 1 or line 3'
    rejects 'Report,Staff\n\nWho,Where\nJo,Rome\n' 'line 1 or line 3'
    rejects 'Title\n\nname\nx\n' 'line 1 or line 3'
    rejects 'Made May 1, 2026\n\na,b\n1,2\n' 'line 1 or line 3'
    rejects 'a\n\nb\n' 'in.csv:2: no header starts' --header 2
    rejects 'a,b;c\n1,2;3\n' "',' or ';'; say which with --separator"
    shapes 'a,b;c\n1,2;3\n' 'a,b;c;id\n1,2;3;ID\n' --separator semicolon
}

@test "a row of data is not taken for the header" {
    rejects 'jo@example.com\nal@example.com\n' "in.csv:1: 'jo@example.com' looks like data"
    rejects '1,Jo\n2,Al\n' "in.csv:1: '1' looks like data"
    rejects "$V4,Jo\n$V7,Al\n" 'looks like data'
    rejects 'Betrag\n1,5\n2,5\n' "in.csv:2: '1' looks like data"
    rejects 'Exported,2026-01-01\n\nname,email\na,b\n' "'2026-01-01' looks like data"
    shapes 'land,2025,T1,@type\nx,1,2,y\n' 'land,2025,T1,@type,id\nx,1,2,y,ID\n'
    shapes 'land,2026-01\nx,1\n' 'land,2026-01,id\nx,1,ID\n' --header 1
    shapes 'land,2026-01,id\nx,1,\n' 'land,2026-01,id\nx,1,ID\n'
}

@test "a first row that could be data is asked about" {
    for row in 'Sales,Berlin,$4.50' 'Sales,Berlin,4.50\xe2\x82\xac' 'Sales,Berlin,12%%' 'Sales,Berlin,(3)' \
        'Sales,Berlin,4 kg' 'Sales,Berlin,1990' 'Sales,Berlin,n/a' 'Sales,Berlin,'; do
        rejects "$row\nJobs,Paris,5\n" 'give --no-header if there is none'
    done
    rejects 'A-1,http://a\nA-2,http://b\n' --no-header
    shapes 'Sales,4 kg\nJobs,5 kg\n' 'Sales,4 kg,id\nJobs,5 kg,ID\n' --header 1
}

@test "a word above numbers shows a header" {
    for text in 'Fruit,Q1\nPear,5' 'Fruit,Lot\nPear,A-1\nFig,n/a' 'Land,2019,2020\nPeru,1.5,2' '姓名,年龄\n张三,30'; do
        run --separate-stderr uuidkit stamp < <(printf '%b' "$text")
        same "$stderr" ""
        contains "${lines[0]}" ,id
    done
}

@test "in a table of text the first row is the header, in any language, and a note says so" {
    for text in 'Kunde;Ort\nMüller;Köln' '氏名,部署\n山田,営業' 'source,target\nal,bo' 'Product\nWidget' \
        'Who,Q1,Q2\nJo,yes,no' 'key,en\nname,Name\ncity,City' 'Leeds,City\nBray,Town'; do
        printf '%b\n' "$text" >in.csv
        run --separate-stderr uuidkit stamp in.csv -o out.csv
        contains "$stderr" 'in.csv:1: note: this row is taken for the header'
        same "$(uuidkit grep -c out.csv)" $(($(wc -l <in.csv) - 1))
        prints "" stamp in.csv --header 1 -o out.csv
        same "$(uuidkit stamp in.csv --no-header | uuidkit grep -c)" "$(wc -l <in.csv)"
    done
    shapes 'name, city\nSales,Berlin\nJobs,Paris\n' 'name, city,id\nSales,Berlin,ID\nJobs,Paris,ID\n'
    shapes 'Name; City\nSales; Berlin\n' 'Name; City;id\nSales; Berlin;ID\n'
}

@test "with no header, every row gets an id and columns go by number" {
    shapes 'Sales,Berlin,$4.50\nJobs,Paris\n' 'Sales,Berlin,$4.50,ID\nJobs,Paris,,ID\n' --no-header
    shapes 'Report\n\nx,1\ny,2\n' 'Report,,ID\n\nx,1,ID\ny,2,ID\n' --no-header
    shapes 'sep=;\nx\n' 'sep=;\nx;ID\n' --no-header
    printf '1,a\n2,b\n' >in.csv
    prints "$(printf '1,a,%s\n2,b,%s' "$A" "$B")" stamp in.csv --no-header --key 2 --namespace dns
    rejects "x,$V4\ny,\n" '--column 2 if they are the rows'\'' own, or --column 3' --no-header
    shapes "x,$V7\ny,\n" 'x,ID\ny,ID\n' --no-header --column 2
    shapes "x,$V4\ny,\n" "x,$V4,ID\ny,,ID\n" --no-header --column 3
    rejects 'x,y\n' 'no column 4; the row has 2' --no-header --column 4
    rejects 'x,y\n' 'no column 3; the row has 2' --no-header --time-column 3
}

@test "a header of several rows is asked about, and passed over" {
    labels='Your code,How old are you?\n"{""ImportId"":""key""}","{""ImportId"":""QID1""}"\n'
    rejects "key,Q1\n${labels}a,31\nb,45\n" 'give --header 1-3' --key key --namespace dns
    stamps "key,Q1\n${labels}a,31\nb,45\n" "key,Q1,id\n${labels}a,31,$A\nb,45,$B\n" --header 1-3
    rejects 'name,mass\n,kg\nx,1\ny,2\n' 'give --header 1-2'
    rejects 'Who,,Score\nfirst,last,points\nx,y,1\nz,w,2\n' 'line 1 or line 2'
    shapes 'name,mass\nw,none yet\nx,1\ny,2\n' 'name,mass,id\nw,none yet,ID\nx,1,ID\ny,2,ID\n' --header 1
    rejects 'a,b\n"two\nlines",c\nd,e\nx,1\ny,2\n' 'give --header 1-4' --header 1-3
}

@test "a separator line is obeyed, comments are passed over, and both are kept" {
    shapes 'sep=;\na;b\n1,5;2\n' 'sep=;\na;b;id\n1,5;2;ID\n'
    shapes 'sep=,\nname\nx\n' 'sep=,\nname,id\nx,ID\n'
    shapes 'SEP=~\r\nname\r\nx,y\r\n' 'SEP=~\r\nname~id\r\nx,y~ID\r\n'
    shapes '"sep=^"\na^b\n1^2\n' '"sep=^"\na^b^id\n1^2^ID\n'
    shapes 'sep=\t\nname\nx\n' 'sep=\t\nname\tid\nx\tID\n'
    shapes '#TYPE My.Pair`2[A,B]\n"Name"\n"x"\n' '#TYPE My.Pair`2[A,B]\n"Name",id\n"x",ID\n'
    shapes '# made by x\nname\nx\n' '# made by x\nname,id\nx,ID\n'
    shapes '# May 1, 2026\na,b,c\n1,2,3\n' '# May 1, 2026\na,b,c,id\n1,2,3,ID\n'
    shapes '#tag\n#red\n#tan\n' '#tag,id\n#red,ID\n#tan,ID\n'
    shapes '#,name\n1,x\n' '#,name,id\n1,x,ID\n'
    rejects 'a~b\n1~2\n' "',' or '~'; say which with --separator"
    shapes 'a~b\n1~2\n' 'a~b~id\n1~2~ID\n' --separator '~'
    rejects 'sep=-\nname\nx\n' "in.csv:1: 'sep=-' does not name a separator"
}

@test "totals, notes and a second header get no id unasked" {
    for row in 'Total,,3' 'GRAND TOTAL:,,"$1,003.00"' ',Summe,3' 'Total sales,,3' ',,3' '(2 rows)' \
        '\nMade by x,,' 'name,city,n' '\xef\xbb\xbf"name",city,n' '----,----,--' 'Celkem,,3'; do
        rejects "name,city,n\nx,a,1\ny,b,2\n$row\n" 'give --totals skip'
        shapes "name,city,n\nx,a,1\n$row\ny,b,2\n" "name,city,n,id\nx,a,1,ID\n$row\ny,b,2,ID\n" --totals skip
    done
    rejects 'key,n\na,1\nTotal,1\n' 'in.csv:3: this looks like a row of totals' --key key --namespace dns
    shapes 'name,n\nTotal,1\n' 'name,n,id\nTotal,1,ID\n' --totals stamp
    shapes "name,n,id\nTotal,1,$V7\n" 'name,n,id\nTotal,1,ID\n'
    shapes 'name,n\nTotal,Paris\nTotal Recall,1990\n' 'name,n,id\nTotal,Paris,ID\nTotal Recall,1990,ID\n'
    shapes 'dish,n\nTea,1\nDim Sum,12\n' 'dish,n,id\nTea,1,ID\nDim Sum,12,ID\n'
    shapes 'note,x,y\nstart,1,2\n,3,4\n' 'note,x,y,id\nstart,1,2,ID\n,3,4,ID\n'
    refuses 0 ':3: note: this looks like a row of totals, and gets no id' stamp --totals skip <<<$'a,n\nx,1\nTotal,1'
    shapes 'name,id\nJo Smith\n' 'name,id\nJo Smith,ID\n'
}

@test "another format is named, and left as it was" {
    while read -r format text; do
        # shellcheck disable=SC2059
        printf -- "$text" | tee before >in.csv
        refuses 1 "$format" stamp in.csv --in-place --header 1
        cmp in.csv before
    done <<'END'
JSON [\n  {"name": "x", "n": 1},\n  {"name": "y", "n": 2}\n]\n
JSON [{"name":"x"},{"name":"y"}]
JSON {"name": "x", "n": 1}\n{"name": "y", "n": 2}\n
JSON \n ["a","b"]\n
JSON [1, 2]\n
XML <?xml version="1.0"?>\n<a/>\n
HTML <table>\n<tr><td>x</td></tr>\n</table>\n
YAML ---\nname: x\n
SQL insert into t values (1, 2);\n
Markdown ```csv\nname,n\nx,1\n```\n
drawn | name | n |\n|---|---|\n| x | 1 |\n
END
    rejects 'name: x\nage: 3\n' 'YAML or INI'
    rejects '[server]\nport = 80\n' 'YAML or INI'
    shapes '[name],[n]\nx,1\n' '[name],[n],id\nx,1,ID\n'
    shapes '<TICKER>,<CLOSE>\nx,1\n' '<TICKER>,<CLOSE>,id\nx,1,ID\n'
}
