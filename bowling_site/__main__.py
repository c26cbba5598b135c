from bowling_site.cli import main

main()
